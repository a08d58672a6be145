#include "source/languages/Grammar.h"
#include "source/languages/KnownLanguages.h"
#include "source/languages/MutantSyntax.h"

extern "C" const TSLanguage* tree_sitter_cpp();

namespace faultline {
namespace {

std::optional<Class> readCppClass(Node node)
{
    if (!node["body"] || !node["name"])
        return std::nullopt;
    Class declared{toString(node["name"].lastName().text())};
    for (const Node child : node.children()) {
        if (child.type() != "base_class_clause")
            continue;
        for (const Node base : child.children()) {
            if (base.type() != "access_specifier")
                declared.bases.push_back(base.lastName().text());
        }
    }
    return declared;
}

/// The scope just before the last name: "Cart" in "shop::Cart::add".
Node innermostScope(Node name)
{
    Node scope;
    for (; name.type() == "qualified_identifier"; name = name["name"])
        scope = name["scope"].lastName();
    return scope;
}

std::optional<DeclaredMethod> readCppMethod(Node node, Node parent)
{
    Node declarator = node["declarator"];
    while (declarator && declarator.type() != "function_declarator" && declarator.type() != "operator_cast")
        declarator = declarator["declarator"] ? declarator["declarator"] : declarator.firstChild();
    if (!declarator || !node["body"])
        return std::nullopt;
    const Node name = declarator["declarator"];
    const std::vector<Node> parameters = declarator["parameters"].children();
    const bool isStatic = node.firstChild().text() == "static";
    DeclaredMethod declared{
        {.name = declarator.type() == "operator_cast" ? "operator " + toString(declarator["type"].text())
                                                      : toString(name.lastName().text()),
         .line = (parent.type() == "template_declaration" ? parent : node).line(),
         .bodyLine = node.line(),
         .parameters = parameters.size() == 1 && parameters[0].text() == "void" ? 0 : int(parameters.size()),
         // Default values are usually in a header, out of sight.
         .isFlexible = true,
         .isPublic = !isStatic,
         .isPrivate = isStatic,
         .isStatic = isStatic,
         .returnType = node["type"].lastName().text()},
        toString(innermostScope(name).text())};
    // GoogleTest's TEST(Suite, Name) and its relatives parse as functions without a type.
    if (!node["type"] && parameters.size() == 2 && declared.method.name.contains("TEST")) {
        declared.className = toString(parameters[0].text());
        declared.method.name = toString(parameters[1].text());
    } else {
        declared.method.isConstructor = !node["type"] && name.lastName().type() == "identifier";
    }
    return declared;
}

std::optional<Call> readCppCall(Node node)
{
    if (node.type() == "new_expression")
        return callOf(node["type"].lastName(), {}, node["arguments"]);
    const Node function = node["function"];
    const Node object = function.type() == "field_expression" ? function["argument"] : innermostScope(function);
    return callOf(function.lastName(), object, node["arguments"]);
}

void readCppWrites(Node node, std::vector<Write>& writes)
{
    if (node.type() == "assignment_expression" || node.type() == "update_expression")
        addAssignment(node.firstChild(), writes);
    else if (const Node name = node["declarator"].lastName())
        writes.push_back({name.line(), name.text(), node["type"].lastName().text(), true});
}

Grammar cppGrammar()
{
    using enum StatementKind;
    return {
        .treeSitter = tree_sitter_cpp(),
        .looseCodeName = "<top level>",
        .roles = {{"class_specifier", Role::Class},
                  {"struct_specifier", Role::Class},
                  {"union_specifier", Role::Class},
                  {"function_definition", Role::Method},
                  {"call_expression", Role::Call},
                  {"new_expression", Role::Call},
                  {"declaration", Role::Write},
                  {"field_declaration", Role::Write},
                  {"parameter_declaration", Role::Write},
                  {"for_range_loop", Role::Write},
                  {"assignment_expression", Role::Write},
                  {"update_expression", Role::Write},
                  {"assignment_expression", Role::Operation},
                  {"update_expression", Role::Operation},
                  {"binary_expression", Role::Operation},
                  {"unary_expression", Role::Operation},
                  {"conditional_expression", Role::Operation},
                  {"comment", Role::Comment}},
        .statements = {{"declaration", Declaration},
                       {"expression_statement", Call},
                       {"field_initializer_list", Assignment},
                       {"if_statement", Branch},
                       {"switch_statement", Branch},
                       {"case_statement", Case},
                       {"for_statement", Loop},
                       {"for_range_loop", Loop},
                       {"while_statement", Loop},
                       {"do_statement", Loop},
                       {"return_statement", Return},
                       {"co_return_statement", Return},
                       {"throw_statement", Throw},
                       {"break_statement", Jump},
                       {"continue_statement", Jump},
                       {"goto_statement", Jump},
                       {"try_statement", Try},
                       {"catch_clause", Try}},
        .tokens = {{"identifier", TokenKind::Name},
                   {"field_identifier", TokenKind::Name},
                   {"type_identifier", TokenKind::Type},
                   {"namespace_identifier", TokenKind::Type},
                   {"string_literal", TokenKind::String},
                   {"raw_string_literal", TokenKind::String},
                   {"char_literal", TokenKind::String},
                   {"number_literal", TokenKind::Number},
                   {"null", TokenKind::Null},
                   {"true", TokenKind::Boolean},
                   {"false", TokenKind::Boolean}},
        .readClass = readCppClass,
        .readMethod = readCppMethod,
        .readCall = readCppCall,
        .readWrites = readCppWrites,
    };
}

MutantSyntax cppMutantSyntax()
{
    return {
        .trueLiteral = "true",
        .falseLiteral = "false",
        .negation = "!",
        .emptyStatement = ";",
        .emptyValue = "{}",
        .failure = "__builtin_trap();",
        .inert = {"template_argument_list"},
        .blocks = {"compound_statement"},
        .loops = {"while_statement", "do_statement", "for_statement"},
        .conditionWrappers = {"parenthesized_expression", "condition_clause"},
        .deletableStatements = {"expression_statement", "throw_statement", "break_statement", "continue_statement"},
        .returns = {"return_statement"},
        .unaryOperations = {"unary_expression"},
        .argumentLists = {"argument_list"},
        .booleans = {"true", "false"},
        .integers = {"number_literal"},
        .strings = {"string_literal"},
    };
}

MutantSyntax cMutantSyntax()
{
    MutantSyntax syntax = cppMutantSyntax();
    // C has no true and false of its own before C23.
    syntax.trueLiteral = "1";
    syntax.falseLiteral = "0";
    syntax.emptyValue = "0";
    return syntax;
}

} // namespace

Language cppLanguage()
{
    static const Grammar grammar = cppGrammar();
    static const MutantSyntax mutantSyntax = cppMutantSyntax();
    return {
        .extensions = {"cpp", "cc", "cxx", "c++", "C", "h", "hh", "hpp", "hxx", "ipp", "inl", "tpp"},
        .grammar = &grammar,
        .mutantSyntax = &mutantSyntax,
        .testFileName = QRegularExpression(R"(\A(?:tests?|tst)_.*\.(?:c|cc|cpp|cxx)\z)"),
    };
}

/// C++'s grammar reads C too.
Language cLanguage()
{
    static const MutantSyntax mutantSyntax = cMutantSyntax();
    Language language = cppLanguage();
    language.extensions = QStringList{"c"};
    language.mutantSyntax = &mutantSyntax;
    return language;
}

} // namespace faultline
