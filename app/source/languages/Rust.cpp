#include "evidence/TestCase.h"
#include "source/SourceIndex.h"
#include "source/languages/Grammar.h"
#include "source/languages/KnownLanguages.h"
#include "source/languages/MutantSyntax.h"

#include <QRegularExpression>
#include <set>

extern "C" const TSLanguage* tree_sitter_rust();

namespace faultline {
namespace {

/// "Cart" for "&mut shop::Cart<T>".
Node rustTypeName(Node type)
{
    while (type["type"])
        type = type["type"];
    return type["name"] ? type["name"] : type;
}

/// They stand before their item, and are no part of its node. The nearest comes first.
std::vector<Node> attributesOf(Node item)
{
    std::vector<Node> attributes;
    for (Node before = item.previous(); before.type() == "attribute_item" || before.type().ends_with("comment");
         before = before.previous()) {
        if (before.type() == "attribute_item")
            attributes.push_back(before);
    }
    return attributes;
}

int firstLineOfItem(Node item)
{
    const std::vector<Node> attributes = attributesOf(item);
    return (attributes.empty() ? item : attributes.back()).line();
}

/// The `impl` or `trait` that a function is in, given its parent.
Node blockAround(Node parent)
{
    return parent.type() == "declaration_list" ? parent.parent() : Node();
}

bool isRustTestCode(Node item, Node parent)
{
    static const QRegularExpression mark(
        R"(\A(?:(?:\w+::)*(?:test|bench|rstest|test_case|quickcheck|proptest|wasm_bindgen_test)\b(?!::))"
        R"(|cfg\((?:all\((?:[^()]*,)?)?test[,)]))");
    const auto isMarked = [](Node node) {
        return std::ranges::any_of(attributesOf(node), [](Node attribute) {
            return toString(attribute.firstChild().text().substr(0, 200)).simplified().remove(' ').contains(mark);
        });
    };
    return isMarked(item) || isMarked(blockAround(parent));
}

std::optional<Class> readRustClass(Node node)
{
    if (!node["name"] || (node.type() == "mod_item" && !node["body"]))
        return std::nullopt;
    return Class{toString(node["name"].text()), firstLineOfItem(node)};
}

std::optional<DeclaredMethod> readRustMethod(Node node, Node parent)
{
    if (node.type() == "macro_definition")
        return DeclaredMethod{{.name = toString(node["name"].text()),
                               .line = firstLineOfItem(node),
                               .bodyLine = node.line(),
                               .isFlexible = true,
                               .isStatic = true}};
    const Node block = blockAround(parent);
    std::vector<Node> parameters = node["parameters"].children();
    std::erase_if(parameters, [](Node each) { return each.type() == "attribute_item"; });
    const bool takesSelf =
        !parameters.empty() && (parameters[0].type() == "self_parameter" || parameters[0]["pattern"].text() == "self");
    const bool isPublic =
        node.firstChild().type() == "visibility_modifier" || block["trait"] || block.type() == "trait_item";
    return DeclaredMethod{{.name = toString(node["name"].text()),
                           .line = firstLineOfItem(node),
                           .bodyLine = node["body"].line(),
                           .parameters = int(parameters.size()) - int(takesSelf),
                           .isPublic = isPublic,
                           .isPrivate = !isPublic,
                           .isStatic = !takesSelf,
                           .returnType = rustTypeName(node["return_type"]).text()},
                          toString(rustTypeName(block["type"]).text().substr(0, 200)).simplified()};
}

/// Takes the name at the end of `text` off it.
std::string_view takeLastWord(std::string_view& text)
{
    const auto start = std::find_if(text.rbegin(), text.rend(),
                                    [](unsigned char c) { return c < 0x80 && !std::isalnum(c) && c != '_'; });
    const std::string_view word = text.substr(size_t(text.rend() - start));
    text.remove_suffix(word.size());
    return word;
}

/// The grammar leaves a macro's arguments as bare tokens, and most calls of a test stand in `assert_eq!`.
std::optional<Call> readCallInMacro(Node brackets)
{
    std::string_view before = brackets.textBefore();
    const std::string_view name = brackets.text().starts_with('(') ? takeLastWord(before) : std::string_view();
    if (name.empty())
        return std::nullopt;
    Call call{brackets.line(), name};
    if (before.ends_with('.') || before.ends_with("::")) {
        before.remove_suffix(before.ends_with('.') ? 1 : 2);
        const std::string_view receiver = takeLastWord(before);
        call.receiver = receiver.empty()                           ? "?"
                        : receiver == "self" || receiver == "Self" ? std::string_view()
                                                                   : receiver;
    }
    const char* end = brackets.text().data();
    for (const Node token : brackets.children()) {
        if (call.arguments == 0 || std::string_view(end, token.text().data()).find(',') != std::string_view::npos)
            ++call.arguments;
        end = token.text().data() + token.text().size();
    }
    return call;
}

std::optional<Call> readRustCall(Node node)
{
    if (node.type() == "token_tree")
        return readCallInMacro(node);
    if (node.type() == "macro_invocation")
        return callOf(rustTypeName(node["macro"]), {}, {});
    const Node function =
        node["function"].type() == "generic_function" ? node["function"]["function"] : node["function"];
    if (function.type() == "field_expression")
        return callOf(function["field"], function["value"], node["arguments"]);
    if (!function.type().ends_with("identifier"))
        return std::nullopt;
    const Node path = rustTypeName(function["path"]);
    return callOf(rustTypeName(function), path.text() == "Self" ? Node() : path, node["arguments"]);
}

void readRustWrites(Node node, std::vector<Write>& writes)
{
    if (node["left"])
        return addAssignment(node["left"], writes);
    if (const Node name = node["name"]) {
        writes.push_back({name.line(), name.text(), rustTypeName(node["type"]).text(), true});
        return;
    }
    // In "let cart = Cart::new()" and "let cart = Cart {}" the type is evident.
    const Node made = node["value"]["function"]["path"]             ? node["value"]["function"]["path"]
                      : node["value"].type() == "struct_expression" ? node["value"]["name"]
                                                                    : Node();
    const Node type =
        node["pattern"].type() == "identifier" ? rustTypeName(node["type"] ? node["type"] : made) : Node();
    for (std::vector<Node> pending = {node.type() == "match_arm" ? node["pattern"].firstChild() : node["pattern"]};
         !pending.empty();) {
        const Node part = pending.back();
        pending.pop_back();
        // A name with a capital is a variant or a constant, and binds nothing.
        if (part.type() == "identifier" || part.type() == "shorthand_field_identifier") {
            if (!part.text().empty() && !std::isupper(uchar(part.text().front())))
                writes.push_back({part.line(), part.text(), type.text(), true});
        } else if (!part.type().starts_with("scoped_")) {
            std::ranges::reverse_copy(part.children(), std::back_inserter(pending));
        }
    }
}

/// Nearly everything is an expression, and counts as a statement where a block holds it.
std::optional<StatementKind> rustStatementKindAt(Node node, Node parent)
{
    using enum StatementKind;
    static const std::map<std::string_view, StatementKind> kinds = {{"if_expression", Branch},
                                                                    {"match_expression", Branch},
                                                                    {"for_expression", Loop},
                                                                    {"while_expression", Loop},
                                                                    {"loop_expression", Loop},
                                                                    {"return_expression", Return},
                                                                    {"break_expression", Jump},
                                                                    {"continue_expression", Jump},
                                                                    {"assignment_expression", Assignment},
                                                                    {"compound_assignment_expr", Assignment},
                                                                    {"block", Other},
                                                                    {"unsafe_block", Other}};
    static const std::set<std::string_view> throwing = {"panic", "unreachable", "unimplemented", "todo", "bail"};
    const std::string_view type = node.type();
    if (parent.type() == "else_clause" && type == "if_expression")
        return Branch;
    if (parent.type() != "block" || type.ends_with("_item") || type == "use_declaration" ||
        type == "macro_definition" || type == "empty_statement" || type == "label")
        return std::nullopt;
    const Node expression = type == "expression_statement" ? node.firstChild() : node;
    const std::string_view macro = rustTypeName(expression["macro"]).text();
    if (const auto kind = kinds.find(expression.type()); kind != kinds.end())
        return kind->second;
    if (throwing.contains(macro))
        return Throw;
    if (macro.starts_with("assert") || macro.starts_with("debug_assert"))
        return Assert;
    return type == "expression_statement" ? Call : Return;
}

Grammar rustGrammar()
{
    using enum StatementKind;
    return {
        .treeSitter = tree_sitter_rust(),
        .looseCodeName = "<top level>",
        .roles = {{"struct_item", Role::Class},
                  {"enum_item", Role::Class},
                  {"union_item", Role::Class},
                  {"trait_item", Role::Class},
                  {"mod_item", Role::Class},
                  {"function_item", Role::Method},
                  {"macro_definition", Role::Method},
                  {"call_expression", Role::Call},
                  {"macro_invocation", Role::Call},
                  {"token_tree", Role::Call},
                  {"parameter", Role::Write},
                  {"let_declaration", Role::Write},
                  {"let_condition", Role::Write},
                  {"for_expression", Role::Write},
                  {"match_arm", Role::Write},
                  {"const_item", Role::Write},
                  {"static_item", Role::Write},
                  {"assignment_expression", Role::Write},
                  {"compound_assignment_expr", Role::Write},
                  {"compound_assignment_expr", Role::Operation},
                  {"binary_expression", Role::Operation},
                  {"unary_expression", Role::Operation},
                  {"line_comment", Role::Comment},
                  {"block_comment", Role::Comment},
                  {"attribute_item", Role::Comment},
                  {"inner_attribute_item", Role::Comment},
                  {"lifetime", Role::Comment}},
        .statements = {{"let_declaration", Declaration},
                       {"const_item", Declaration},
                       {"static_item", Declaration},
                       {"match_arm", Case}},
        .tokens = {{"identifier", TokenKind::Name},
                   {"self", TokenKind::Name},
                   {"field_identifier", TokenKind::Name},
                   {"shorthand_field_identifier", TokenKind::Name},
                   {"type_identifier", TokenKind::Type},
                   {"string_literal", TokenKind::String},
                   {"raw_string_literal", TokenKind::String},
                   {"char_literal", TokenKind::String},
                   {"integer_literal", TokenKind::Number},
                   {"float_literal", TokenKind::Number},
                   {"boolean_literal", TokenKind::Boolean}},
        .readClass = readRustClass,
        .readMethod = readRustMethod,
        .readCall = readRustCall,
        .readWrites = readRustWrites,
        .isTestCode = isRustTestCode,
        .statementKindAt = rustStatementKindAt,
    };
}

MutantSyntax rustMutantSyntax()
{
    return {
        .trueLiteral = "true",
        .falseLiteral = "false",
        .negation = "!",
        .emptyStatement = "",
        .emptyValue = "Default::default()",
        .failure = R"(if true { panic!(concat!("failed on ", "purpose")) })",
        .numberTypes = R"([iu](?:\d+|size))",
        .stringTypes = "str",
        .returnsLastExpression = true,
        .inert = {"attribute_item", "type_arguments", "token_tree", "macro_definition"},
        .blocks = {"block"},
        .loops = {"while_expression"},
        .conditionWrappers = {"parenthesized_expression"},
        .deletableStatements = {"expression_statement"},
        .returns = {"return_expression"},
        .unaryOperations = {"unary_expression"},
        .bindingConditions = {"let_condition", "let_chain"},
        .ranges = {"range_expression"},
        .argumentLists = {"arguments"},
        .booleans = {"boolean_literal"},
        .integers = {"integer_literal"},
        .strings = {"string_literal"},
    };
}

/// A test is named by its modules. Its class, if it has one, is its package and then any other target than the library.
QString fileOfRustTest(const TestCase& test, const SourceIndex& sources)
{
    static const QRegularExpression name(R"(\A[\w:#]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (!test.name.contains(name) || test.className.contains('.'))
        return {};
    const QStringList target = test.className.split("::");
    QStringList stems;
    for (QStringList modules = test.name.split("::"); modules.removeLast(), !modules.isEmpty();)
        stems << modules.join('/') << modules.join('/') + "/mod";
    stems << (target.size() > 1 ? QStringList{target.last(), target.last() + "/main", "main"}
                                : QStringList{"lib", "main"});
    QStringList paths;
    for (const QString& stem : std::as_const(stems))
        paths << sources.matcher().match(stem + ".rs").files;
    // A log does not say which integration test it is in.
    if (test.className.isEmpty())
        std::ranges::copy_if(sources.paths(), std::back_inserter(paths),
                             [](const QString& path) { return path.endsWith(".rs") && isTestPath(path); });
    const QByteArray declaration = "fn " + test.functionName().toUtf8() + '(';
    paths.removeIf([&](const QString& path) { return !sources.textOf(path).contains(declaration); });
    const QStringList inPackage = paths.filter(target.first() + '/');
    return (inPackage.isEmpty() ? paths : inPackage).value(0);
}

} // namespace

Language rustLanguage()
{
    static const Grammar grammar = rustGrammar();
    static const MutantSyntax mutantSyntax = rustMutantSyntax();
    return {
        .extensions = {"rs"},
        .grammar = &grammar,
        .mutantSyntax = &mutantSyntax,
        .folderModule = "mod",
        .testFileName = QRegularExpression(R"(\Atests?\.rs\z)"),
        .findTestFile = fileOfRustTest,
    };
}

} // namespace faultline
