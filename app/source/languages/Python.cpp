#include "source/languages/Language.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace faultline {
namespace {

std::optional<Class> readPythonClass(Node node)
{
    Class declared{toString(node["name"].text())};
    for (const Node base : node["superclasses"].children()) {
        if (base.type() != "keyword_argument")
            declared.bases.push_back(base.lastName().text());
    }
    return declared;
}

std::optional<DeclaredMethod> readPythonMethod(Node node, Node parent)
{
    const std::string_view name = node["name"].text();
    const std::vector<Node> parameters = node["parameters"].children();
    const std::vector<Node> body = node["body"].children();
    const bool isBound = !parameters.empty() && (parameters[0].text() == "self" || parameters[0].text() == "cls");
    const bool isPrivate = name.starts_with('_') && !name.ends_with("__");
    const auto isOptional = [](Node parameter) { return parameter["value"] || parameter.text().starts_with('*'); };
    return DeclaredMethod{{.name = toString(name),
                           .line = (parent.type() == "decorated_definition" ? parent : node).line(),
                           .bodyLine = body.empty() ? node.line() : body.front().line(),
                           .parameters = int(parameters.size()) - isBound,
                           .isFlexible = std::ranges::any_of(parameters, isOptional),
                           .isConstructor = name == "__init__" || name == "__new__",
                           .isPublic = !isPrivate,
                           .isPrivate = isPrivate,
                           .isStatic = !isBound,
                           .returnType = node["return_type"].lastName().text()}};
}

std::optional<Call> readPythonCall(Node node)
{
    const Node function = node["function"];
    if (function.type() != "identifier" && function.type() != "attribute")
        return std::nullopt;
    return callOf(function.lastName(), function["object"], node["arguments"]);
}

void readPythonWrites(Node node, std::vector<Write>& writes)
{
    if (node.type() == "parameters") {
        for (const Node parameter : node.children()) {
            if (const Node name = parameter.lastName(); name.type() == "identifier")
                writes.push_back({name.line(), name.text(), parameter["type"].lastName().text(), true});
        }
    } else if (const Node target = node["left"];
               target.type().ends_with("pattern") || target.type() == "pattern_list") {
        for (const Node part : target.children())
            addAssignment(part, writes);
    } else {
        // "cart = Cart()" is the nearest thing to a declared type.
        addAssignment(target, writes, (node["type"] ? node["type"] : node["right"]["function"]).lastName().text());
    }
}

} // namespace

const Language& pythonLanguage()
{
    using enum StatementKind;
    static const Language language = {
        .extensions = {"py", "pyw"},
        .grammar = tree_sitter_python(),
        .looseCodeName = "<top level>",
        .roles = {{"class_definition", Role::Class},
                  {"function_definition", Role::Method},
                  {"call", Role::Call},
                  {"parameters", Role::Write},
                  {"assignment", Role::Write},
                  {"augmented_assignment", Role::Write},
                  {"for_statement", Role::Write},
                  {"augmented_assignment", Role::Operation},
                  {"binary_operator", Role::Operation},
                  {"unary_operator", Role::Operation},
                  {"boolean_operator", Role::Operation},
                  {"not_operator", Role::Operation},
                  {"comparison_operator", Role::Operation},
                  {"conditional_expression", Role::Operation},
                  {"comment", Role::Comment}},
        .statements = {{"expression_statement", Call},
                       {"if_statement", Branch},
                       {"elif_clause", Branch},
                       {"match_statement", Branch},
                       {"case_clause", Case},
                       {"for_statement", Loop},
                       {"while_statement", Loop},
                       {"return_statement", Return},
                       {"raise_statement", Throw},
                       {"break_statement", Jump},
                       {"continue_statement", Jump},
                       {"try_statement", Try},
                       {"except_clause", Try},
                       {"assert_statement", Assert},
                       {"with_statement", Other},
                       {"delete_statement", Other},
                       {"pass_statement", Other},
                       {"import_statement", Other},
                       {"import_from_statement", Other}},
        .tokens = {{"identifier", TokenKind::Name},
                   {"string", TokenKind::String},
                   {"integer", TokenKind::Number},
                   {"float", TokenKind::Number},
                   {"none", TokenKind::Null},
                   {"true", TokenKind::Boolean},
                   {"false", TokenKind::Boolean}},
        .readClass = readPythonClass,
        .readMethod = readPythonMethod,
        .readCall = readPythonCall,
        .readWrites = readPythonWrites,
    };
    return language;
}

} // namespace faultline
