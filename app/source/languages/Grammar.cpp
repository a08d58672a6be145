#include "source/languages/Grammar.h"

namespace faultline {

SyntaxTree::SyntaxTree(const Grammar& grammar, const QByteArray& text)
{
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar.treeSitter);
    m_tree.reset(ts_parser_parse_string(parser.get(), nullptr, text.constData(), uint32_t(text.size())));
}

std::string_view Node::text() const
{
    if (!*this)
        return {};
    return {m_source + ts_node_start_byte(m_node), m_source + ts_node_end_byte(m_node)};
}

int Node::endLine() const
{
    const TSPoint end = ts_node_end_point(m_node);
    return std::max(line(), int(end.row) + (end.column > 0));
}

Node Node::operator[](std::string_view field) const
{
    return *this ? Node(ts_node_child_by_field_name(m_node, field.data(), uint32_t(field.size())), m_source) : Node();
}

std::vector<Node> Node::children() const
{
    std::vector<Node> children;
    if (!*this)
        return children;
    TSTreeCursor cursor = ts_tree_cursor_new(m_node);
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more; more = ts_tree_cursor_goto_next_sibling(&cursor)) {
        const TSNode child = ts_tree_cursor_current_node(&cursor);
        if (ts_node_is_named(child) && !ts_node_is_extra(child))
            children.emplace_back(child, m_source);
    }
    ts_tree_cursor_delete(&cursor);
    return children;
}

Node Node::lastName() const
{
    Node node = *this;
    while (node && ts_node_named_child_count(node.m_node) > 0 && node.type() != "destructor_name" &&
           node.type() != "operator_name") {
        Node next;
        for (const char* field :
             {"field", "attribute", "property", "name", "declarator", "array", "element", "value", "argument"}) {
            if ((next = node[field]))
                break;
        }
        if (!next && node.type() == "scoped_type_identifier")
            next = node.children().back();
        node = next ? next : node.firstChild();
    }
    return node;
}

int SyntaxTree::lineOfError() const
{
    if (!m_tree || !ts_node_has_error(root()))
        return 0;
    TSNode node = root();
    for (uint32_t index = 0; index < ts_node_child_count(node);) {
        const TSNode child = ts_node_child(node, index++);
        if (ts_node_has_error(child)) {
            node = child;
            index = 0;
        }
    }
    return int(ts_node_start_point(node).row) + 1;
}

Call callOf(Node name, Node object, Node arguments)
{
    const std::string_view type = object.type();
    std::string_view receiver = "?";
    if (!object || type == "this" || type == "super" || object.text() == "self" || object.text() == "cls")
        receiver = {};
    else if (type.ends_with("identifier") || type == "field_access" || type == "attribute" ||
             type == "field_expression" || type == "member_expression" || type == "selector_expression")
        receiver = object.lastName().text();
    else if (type == "object_creation_expression")
        receiver = object["type"].lastName().text();
    return {name.line(), name.text(), receiver, int(arguments.children().size())};
}

void addAssignment(Node target, std::vector<Write>& writes, std::string_view type)
{
    if (const Node name = target.lastName())
        writes.push_back(
            {name.line(), name.text(), type, false, target["field"] || target["attribute"] || target["property"]});
}

} // namespace faultline
