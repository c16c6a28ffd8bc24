#include "record/move_tree.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

const char *grade_sign(Grade grade)
{
    static const char *const SIGNS[GRADE_COUNT] = {"", "!", "?", "!!", "??", "!?", "?!"};
    return SIGNS[grade];
}

static NodeId add_node(MoveTree *tree, NodeId parent, Move move)
{
    tree->nodes = grow(tree->nodes, tree->count, sizeof(MoveNode));
    tree->nodes[tree->count] = (MoveNode){.move = move,
                                          .parent = parent,
                                          .first_child = NO_NODE,
                                          .next_sibling = NO_NODE,
                                          .time_left = NO_TIME};
    return tree->count++;
}

MoveTree move_tree_new(void)
{
    MoveTree tree = {0};
    add_node(&tree, NO_NODE, NO_MOVE);
    return tree;
}

void move_tree_free(MoveTree *tree)
{
    for (int i = 0; i < tree->comment_count; i++)
        text_free(&tree->comments[i]);
    free(tree->comments);
    free(tree->nodes);
    *tree = (MoveTree){0};
}

NodeId move_tree_add(MoveTree *tree, NodeId parent, Move move)
{
    NodeId last = NO_NODE;
    for (NodeId child = tree->nodes[parent].first_child; child != NO_NODE;
         child = tree->nodes[child].next_sibling) {
        if (tree->nodes[child].move == move)
            return child;
        last = child;
    }
    NodeId added = add_node(tree, parent, move);
    if (last == NO_NODE)
        tree->nodes[parent].first_child = added;
    else
        tree->nodes[last].next_sibling = added;
    return added;
}

void move_tree_delete(MoveTree *tree, NodeId node)
{
    assert(node != ROOT_NODE);
    NodeId *link = &tree->nodes[tree->nodes[node].parent].first_child;
    while (*link != node)
        link = &tree->nodes[*link].next_sibling;
    *link = tree->nodes[node].next_sibling;
}

void move_tree_prefer(MoveTree *tree, NodeId node)
{
    move_tree_delete(tree, node);
    MoveNode *parent = &tree->nodes[tree->nodes[node].parent];
    tree->nodes[node].next_sibling = parent->first_child;
    parent->first_child = node;
}

int move_tree_depth(const MoveTree *tree, NodeId node)
{
    int depth = 0;
    for (; node != ROOT_NODE; node = tree->nodes[node].parent)
        depth++;
    return depth;
}

NodeId move_tree_ancestor(const MoveTree *tree, NodeId node, int steps)
{
    for (; steps > 0 && node != ROOT_NODE; steps--)
        node = tree->nodes[node].parent;
    return node;
}

bool move_tree_leads_to(const MoveTree *tree, NodeId ancestor, NodeId node)
{
    while (node != ancestor && node != NO_NODE)
        node = tree->nodes[node].parent;
    return node == ancestor;
}

NodeId move_tree_line_end(const MoveTree *tree, NodeId node)
{
    while (tree->nodes[node].first_child != NO_NODE)
        node = tree->nodes[node].first_child;
    return node;
}

void move_tree_follow(const MoveTree *tree, NodeId node, History *history)
{
    int depth = move_tree_depth(tree, node);
    Move *moves = allocate(depth + 1, sizeof *moves);
    for (int i = depth - 1; i >= 0; i--, node = tree->nodes[node].parent)
        moves[i] = tree->nodes[node].move;

    int shared = 0;
    while (shared < min_int(depth, history_length(history)) &&
           history_ply(history, shared)->move == moves[shared])
        shared++;
    history_seek(history, shared);
    for (int i = shared; i < depth; i++)
        history_play(history, moves[i]);
    free(moves);
}

const char *move_tree_comment(const MoveTree *tree, NodeId node)
{
    int number = tree->nodes[node].comment;
    return number > 0 ? text_string(&tree->comments[number - 1]) : "";
}

static Text *comment_of(MoveTree *tree, NodeId node)
{
    if (tree->nodes[node].comment == 0) {
        tree->comments = grow(tree->comments, tree->comment_count, sizeof(Text));
        tree->comments[tree->comment_count++] = (Text){0};
        tree->nodes[node].comment = tree->comment_count;
    }
    return &tree->comments[tree->nodes[node].comment - 1];
}

void move_tree_set_comment(MoveTree *tree, NodeId node, const char *comment)
{
    text_truncate(comment_of(tree, node), 0);
    move_tree_add_comment(tree, node, comment);
}

void move_tree_add_comment(MoveTree *tree, NodeId node, const char *line)
{
    if (!*line)
        return;
    Text *comment = comment_of(tree, node);
    text_separate(comment, "\n");
    text_add(comment, line);
}
