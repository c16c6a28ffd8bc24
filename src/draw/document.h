/* Prose that ships in data/, in a small part of Markdown: "#" and "##" headings, paragraphs, "- "
 * bullets, lines indented by four spaces, **bold**, `code`, and fenced blocks of "key: value"
 * lines. A block fenced as "board" is a diagram; see draw/diagram.h. */
#pragma once

#include "base/problem.h"

typedef enum {
    BLOCK_TITLE,
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_BULLET,
    BLOCK_VERBATIM,
    BLOCK_FENCED
} BlockKind;

typedef struct {
    BlockKind kind;
    char *text;     /* prose is joined into one line; other blocks keep their line ends */
    char label[16]; /* the word after a fence */
    int line;
} Block;

typedef struct {
    Block *blocks;
    int count;
    char *path; /* of its file, or NULL */
} Document;

bool document_read(const char *text, Document *document, Problem *problem);

/* Reads data/FOLDER/NAME.md, or its translation in data/FOLDER/LANGUAGE/ if there is one. */
bool document_load(const char *folder, const char *name, Document *document, Problem *problem);

void document_free(Document *document);

/* The value of the line "key: value" in a fenced block, for the caller to free; else NULL. */
char *block_value(const Block *block, const char *key);
