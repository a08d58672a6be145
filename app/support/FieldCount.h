#pragma once

#include <cstddef>

namespace faultline {

/// Converts to any type, and so stands for the initialiser of any field.
struct AnyField {
    template <typename Value>
    operator Value() const; // NOLINT(google-explicit-constructor)
};

/// How many fields a plain struct has: the most initialisers that it takes. With a static_assert, a list of a struct's
/// fields cannot fall behind the struct.
template <typename Struct, typename... Taken>
constexpr std::size_t fieldCount()
{
    if constexpr (requires { Struct{Taken()..., AnyField()}; })
        return fieldCount<Struct, Taken..., AnyField>();
    else
        return sizeof...(Taken);
}

} // namespace faultline
