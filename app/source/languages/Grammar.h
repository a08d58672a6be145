#pragma once

#include "source/SourceFile.h"

#include <tree_sitter/api.h>

#include <map>
#include <memory>
#include <optional>

namespace faultline {

/// A node of a syntax tree. Every call on a missing node gives an empty answer.
class Node {
public:
    Node() = default;
    Node(TSNode node, const char* source) : m_node(node), m_source(source) {}

    explicit operator bool() const { return !ts_node_is_null(m_node); }
    std::string_view type() const { return *this ? ts_node_type(m_node) : ""; }
    std::string_view text() const;
    int line() const { return *this ? int(ts_node_start_point(m_node).row) + 1 : 0; }
    int endLine() const;
    /// The child in a field of the grammar.
    Node operator[](std::string_view field) const;
    /// Named children, without comments.
    std::vector<Node> children() const;
    Node firstChild() const { return *this ? Node(ts_node_named_child(m_node, 0), m_source) : Node(); }
    /// These two search from the root, so they are not for every node of a file.
    Node parent() const { return *this ? Node(ts_node_parent(m_node), m_source) : Node(); }
    Node previous() const { return *this ? Node(ts_node_prev_named_sibling(m_node), m_source) : Node(); }
    /// The file's text up to its start.
    std::string_view textBefore() const { return {m_source, *this ? ts_node_start_byte(m_node) : 0}; }
    /// The name that a type, member access or subscript comes down to: "List" for "java.util.List<T>".
    Node lastName() const;

private:
    TSNode m_node{};
    const char* m_source = nullptr;
};

/// Nodes that are more than a statement or a token.
enum class Role : quint8 { Class, Method, Call, Write, Operation, Comment };

struct DeclaredMethod {
    Method method;
    /// The class named in the declaration itself, as in "void Cart::add()".
    QString className;
};

/// What the indexer must know of a grammar. Each hook gets a node of the matching Role.
struct Grammar {
    const TSLanguage* treeSitter = nullptr;
    /// What a class's code outside its methods is called.
    QString looseCodeName;
    std::multimap<std::string_view, Role> roles;
    std::map<std::string_view, StatementKind> statements;
    std::map<std::string_view, TokenKind> tokens;

    /// Each may give nothing, for example for a declaration without a body.
    std::optional<Class> (*readClass)(Node node) = nullptr;
    std::optional<DeclaredMethod> (*readMethod)(Node node, Node parent) = nullptr;
    std::optional<Call> (*readCall)(Node node) = nullptr;
    void (*readWrites)(Node node, std::vector<Write>& writes) = nullptr;
    /// Whether a Class or Method node, with all that is in it, is test code in whichever file it is. Only for a
    /// language that keeps tests beside the product's code.
    bool (*isTestCode)(Node node, Node parent) = nullptr;
    /// Whether a Class or Method node within a method has a life of its own, and so counts as a class or method too.
    bool (*standsAlone)(Node node, Node parent) = nullptr;
    /// For a language in which a node's place makes it a statement. It is asked of every node that `statements` lacks.
    std::optional<StatementKind> (*statementKindAt)(Node node, Node parent) = nullptr;
};

/// A parsed text, which must outlive it.
class SyntaxTree {
public:
    SyntaxTree(const Grammar& grammar, const QByteArray& text);

    explicit operator bool() const { return bool(m_tree); }
    TSNode root() const { return ts_tree_root_node(m_tree.get()); }
    /// Where the first syntax error starts; 0 if there is none.
    int lineOfError() const;

private:
    std::unique_ptr<TSTree, decltype(&ts_tree_delete)> m_tree{nullptr, ts_tree_delete};
};

/// The call of `name` on `object`, which may be missing.
Call callOf(Node name, Node object, Node arguments);

/// Adds the write of an assignment to `target`.
void addAssignment(Node target, std::vector<Write>& writes, std::string_view type = {});

} // namespace faultline
