#pragma once

#include "source/languages/Language.h"

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace faultline {

enum class StatementKind : quint8 {
    Other,
    Declaration,
    Assignment,
    Call,
    Branch,
    Loop,
    Case,
    Return,
    Throw,
    Jump,
    Try,
    Assert
};
enum class TokenKind : quint8 { Name, Type, String, Number, Null, Boolean, Comparison, Arithmetic, Logic };

struct Statement {
    int line = 0;
    /// The last line before the first statement nested in this one.
    int headEnd = 0;
    int endLine = 0;
    StatementKind kind = StatementKind::Other;
    int parent = -1;
    int depth = 0;

    bool isCompound() const
    {
        using enum StatementKind;
        return kind == Branch || kind == Loop || kind == Case || kind == Try || kind == Other;
    }

    bool operator==(const Statement&) const = default;
};

/// Comments and doc strings yield no tokens.
struct Token {
    int line = 0;
    TokenKind kind = TokenKind::Name;
    std::string_view text;

    bool isIdentifier() const { return kind == TokenKind::Name || kind == TokenKind::Type; }
    bool isOperator() const
    {
        return kind == TokenKind::Comparison || kind == TokenKind::Arithmetic || kind == TokenKind::Logic;
    }

    bool operator==(const Token&) const = default;
};

struct Call {
    int line = 0;
    /// For a construction, the class's name.
    std::string_view name;
    /// The variable or class before the dot; "?" for any other expression; empty for the object itself or none.
    std::string_view receiver;
    int arguments = 0;

    bool operator==(const Call&) const = default;
};

/// A variable being declared or assigned.
struct Write {
    int line = 0;
    std::string_view name;
    /// Where it is declared or evident.
    std::string_view type;
    bool isDeclaration = false;
    /// Written through an object, as in "this.x".
    bool isMember = false;

    /// In some languages, assigning to a name is enough.
    bool declares(const Language& language) const
    {
        return isDeclaration || (!isMember && !language.globalKeyword.isEmpty());
    }

    bool operator==(const Write&) const = default;
};

/// A module's free functions count as a class too, which is always the file's first.
struct Class {
    /// With the classes around it: "Outer.Inner".
    QString name;
    int line = 0;
    int endLine = 0;
    std::vector<std::string_view> bases;

    QString simpleName() const { return name.mid(name.lastIndexOf('.') + 1); }

    bool operator==(const Class&) const = default;
};

/// Lambdas, local functions and anonymous classes belong to the method around them, unless the grammar says that a
/// nested function stands alone.
struct Method {
    QString name;
    int owner = 0;
    /// The declaration, with its annotations or decorators.
    int line = 0;
    int endLine = 0;
    /// The first line that runs when it is called.
    int bodyLine = 0;
    int parameters = 0;
    /// Default values or variable arguments: it can be called with another number of them.
    bool isFlexible = false;
    bool isConstructor = false;
    bool isPublic = true;
    bool isPrivate = false;
    bool isStatic = false;
    /// Stands for its class's code outside any method, such as field initialisers.
    bool isLooseCode = false;
    /// Loose code with a name of its own: a constant, table, pattern or field, and the value that it is given.
    bool isData = false;
    /// By its file's path or its own declaration. Bug::isTestCode adds what a run's reports show.
    bool isTestCode = false;
    std::string_view returnType;

    bool operator==(const Method&) const = default;
};

struct LineSpan {
    int line = 0;
    int endLine = 0;

    bool contains(int number) const { return line <= number && number <= endLine; }
};

/// A file's text and what it declares. Views point into `text`, and each list is in order of lines.
/// A new field, here or in the structs above, must also be listed in ParsedCache.cpp.
struct SourceFile {
    SourceFile() = default;
    Q_DISABLE_COPY_MOVE(SourceFile)

    QString path;
    /// Never null.
    const Language* language = &languageOf({});
    /// UTF-8, with "\n" line ends.
    QByteArray text;
    /// Why there is no text; empty if there is.
    QString problem;
    bool isParsed = false;
    int lineCount = 0;
    std::vector<Class> classes;
    std::vector<Method> methods;
    std::vector<Statement> statements;
    std::vector<Token> tokens;
    std::vector<Call> calls;
    std::vector<Write> writes;
    /// Indexed by line number.
    std::vector<int> methodOfLine;
    std::vector<int> statementOfLine;

    /// Every line has one: a real method, or its class's loose code.
    int methodAt(int line) const { return line > 0 && line <= lineCount ? methodOfLine[line] : 0; }
    /// The innermost statement whose head is on the line.
    const Statement* statementAt(int line) const;
    /// The one suspect that the line belongs to: its statement, or the head of a compound one. A line outside any
    /// statement stands alone.
    LineSpan statementSpan(int line) const;
    /// In a file that is not parsed, every line does.
    bool holdsCode(int line) const;
    /// The lines of a method on which a statement starts.
    std::vector<int> statementLines(int method) const;
    /// Whether a method has a parameter or variable of that name.
    bool isLocal(int method, std::string_view name) const;
    /// "Invoice.total", or "total" for a free function.
    QString qualifiedName(int method) const;
    QString lines(int first, int last) const;
};

/// The items of one of a file's lists that lie on lines `first` to `last`.
template <typename Item>
std::span<const Item> onLines(const std::vector<Item>& items, int first, int last)
{
    const auto begin = std::ranges::lower_bound(items, first, {}, &Item::line);
    return {begin, std::ranges::upper_bound(begin, items.end(), last, {}, &Item::line)};
}

/// A class in a file that a SourceIndex keeps alive.
struct ClassRef {
    const SourceFile* file = nullptr;
    int index = 0;

    const Class* operator->() const { return &file->classes[index]; }
    /// Names it in stored choices and memory, whatever line it is on.
    QString key() const { return file->path + '#' + (*this)->name; }
    bool operator==(const ClassRef&) const = default;
};

/// A method in a file that a SourceIndex keeps alive.
struct MethodRef {
    const SourceFile* file = nullptr;
    int index = 0;

    explicit operator bool() const { return file; }
    const Method* operator->() const { return &file->methods[index]; }
    const Class& owner() const { return file->classes[(*this)->owner]; }
    ClassRef ownerRef() const { return {file, (*this)->owner}; }
    QString qualifiedName() const { return file->qualifiedName(index); }
    /// As a call has it, which for a constructor is its class.
    QString calledName() const { return (*this)->isConstructor ? owner().simpleName() : (*this)->name; }
    bool operator==(const MethodRef&) const = default;
    friend size_t qHash(const MethodRef& method, size_t seed = 0)
    {
        return qHashMulti(seed, method.file, method.index);
    }
};

inline QString toString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace faultline
