/* Where the program's files and the user's files are. The caller frees each result. */
#pragma once

/* A file that ships with the program, such as "themes/dark.ini". */
char *data_path(const char *name);
char *locale_directory(void);

/* A file in the user's XDG directories, or NULL for a user who has no home. */
char *config_path(const char *name);
char *state_path(const char *name);

/* A file name typed at our own prompt, where no shell has removed quotes or expanded "~/". */
char *typed_path(const char *typed);
