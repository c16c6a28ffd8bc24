#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <uniconv.h>
#include <unistd.h>
#include <unistr.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/random.h"

/* A temporary file is named by this and a random number, so that it fits beside any name. */
static const char TEMPORARY[] = "." PACKAGE "-unfinished-write-";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

enum { STALE_SECONDS = 60 * 60, MARK_BYTES = sizeof BYTE_ORDER_MARK - 1 };

static bool has_mark(const char *bytes, size_t count)
{
    return count >= MARK_BYTES && memcmp(bytes, BYTE_ORDER_MARK, MARK_BYTES) == 0;
}

/* One stray byte should not garble every accent of a file. */
static bool is_mostly_utf8(const uint8_t *bytes, size_t count)
{
    int balance = 0;
    for (size_t i = 0; i < count;) {
        int length = u8_mblen(bytes + i, count - i);
        balance += (length > 1) - (length < 0);
        i += max_int(length, 1);
    }
    return balance > 0;
}

/* NULL for UTF-8. */
static const char *encoding_of(const uint8_t *bytes, size_t count)
{
    if (count >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1])))
        return "UTF-16LE";
    if (count >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1])))
        return "UTF-16BE";
    bool is_utf8 = has_mark((const char *)bytes, count) || !u8_check(bytes, count) ||
                   is_mostly_utf8(bytes, count);
    return is_utf8 ? NULL : "WINDOWS-1252";
}

static void add_with_plain_line_ends(Text *text, const char *bytes, size_t count)
{
    static const char DOS_END_OF_FILE = 0x1a;
    if (count > 0 && bytes[count - 1] == DOS_END_OF_FILE)
        count--;
    for (size_t i = has_mark(bytes, count) ? MARK_BYTES : 0; i < count;) {
        int length = u8_mblen((const uint8_t *)bytes + i, count - i);
        if (length < 0) /* most likely a letter of Latin-1 */
            text_add_char(text, (uint8_t)bytes[i]);
        else if (bytes[i] != '\r')
            text_add_bytes(text, bytes + i, length);
        else if (i + 1 == count || bytes[i + 1] != '\n')
            text_add(text, "\n");
        i += max_int(length, 1);
    }
}

bool decode_text(const char *bytes, size_t count, Text *text, Problem *problem)
{
    if (count == 0)
        return true;
    const char *encoding = encoding_of((const uint8_t *)bytes, count);
    char *converted = NULL;
    if (encoding) {
        size_t length = 0;
        converted = (char *)u8_conv_from_encoding(encoding, iconveh_question_mark, bytes, count,
                                                  NULL, NULL, &length);
        bytes = converted;
        count = length;
    }
    bool is_text = bytes && !memchr(bytes, '\0', count);
    if (is_text)
        add_with_plain_line_ends(text, bytes, count);
    free(converted);
    return is_text || refuse(problem, _("This is not a text file"));
}

static bool read_bytes(const char *path, Text *bytes, Problem *problem)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return refuse(problem, "%s", strerror(errno));
    char block[BUFSIZ];
    for (size_t count;
         bytes->length <= MAX_FILE_BYTES && (count = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(bytes, block, count);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error)
        return refuse(problem, "%s", strerror(error));
    return bytes->length <= MAX_FILE_BYTES ||
           refuse(problem, _("The file is larger than the limit of 4 MiB"));
}

bool file_read(const char *path, Text *text, Problem *problem)
{
    Text bytes = {0};
    bool read = read_bytes(path, &bytes, problem) &&
                decode_text(text_string(&bytes), bytes.length, text, problem);
    text_free(&bytes);
    return read || refuse_at(problem, "%s", path);
}

static bool write_all(int descriptor, const char *contents)
{
    for (size_t left = strlen(contents); left > 0;) {
        ssize_t written = write(descriptor, contents, left);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            contents += written;
            left -= written;
        }
    }
    return fsync(descriptor) == 0;
}

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Returns 0, or the errno of the step that failed. */
static int replace_file(const char *path, const char *contents)
{
    struct stat old;
    bool replacing = stat(path, &old) == 0;
    if (replacing && !S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
    if (replacing && access(path, W_OK) != 0)
        return errno;

    char *temporary = format_string("%.*s%s%08x", (int)(file_name(path) - path), path, TEMPORARY,
                                    (unsigned)random_fresh_seed());
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          replacing ? old.st_mode & 0777 : 0666);
    if (descriptor >= 0 && replacing)
        fchmod(descriptor, old.st_mode & 0777);
    int error = descriptor < 0 || !write_all(descriptor, contents) ? errno : 0;
    if (descriptor >= 0 && close(descriptor) != 0 && !error)
        error = errno;
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error && descriptor >= 0)
        unlink(temporary);
    free(temporary);
    return error;
}

bool file_write(const char *path, const char *contents, Problem *problem)
{
    const char *reason = _("The file is larger than the limit of 4 MiB");
    if (strlen(contents) <= MAX_FILE_BYTES) {
        /* Write through a symbolic link, not over it. */
        char *target = realpath(path, NULL);
        int error = replace_file(target ? target : path, contents);
        free(target);
        reason = error ? strerror(error) : NULL;
    }
    /* TRANSLATORS: A file name, then the system's reason. */
    return !reason || refuse(problem, _("Cannot write %.200s: %s"), path, reason);
}

void file_sweep(const char *path)
{
    struct stat status;
    if (strncmp(file_name(path), TEMPORARY, strlen(TEMPORARY)) == 0 && lstat(path, &status) == 0 &&
        time(NULL) - status.st_mtime > STALE_SECONDS)
        unlink(path);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool make_parents(const char *path, Problem *problem)
{
    char *parent = copy_string(path);
    bool made = true;
    for (char *slash = parent; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(parent, 0700) != 0 && errno != EEXIST)
            made =
                refuse(problem, _("Cannot make the directory %.200s: %s"), parent, strerror(errno));
        *slash = '/';
    }
    free(parent);
    return made;
}
