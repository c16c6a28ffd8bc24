AC_PREREQ([2.69])
AC_INIT([Oddboard], [0.1.0], [], [oddboard])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AC_DEFINE([RELEASE_DATE], ["2026-12-25"], [The date of this version, for the manual pages.])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_LN_S
PKG_PROG_PKG_CONFIG
AM_CONDITIONAL([CROSS_COMPILING], [test "$cross_compiling" = yes])

AM_GNU_GETTEXT([external])
AM_GNU_GETTEXT_VERSION([0.21])

AM_CONDITIONAL([TRANSLATE_MESSAGES], [test "$USE_NLS" = yes && test "$XGETTEXT" != :])

AC_ARG_VAR([PO4A], [the program that translates the rules and lessons])
AC_PATH_PROG([PO4A], [po4a])
translate_texts=$USE_NLS
AS_IF([test "$USE_NLS" = yes && test -z "$PO4A" && test ! -f "$srcdir/po/texts/stamp"],
  [translate_texts=no
   AC_MSG_WARN([po4a is missing, so the rules and lessons will be in English only])])
AM_CONDITIONAL([TRANSLATE_TEXTS], [test "$translate_texts" = yes])

m4_define([MISSING], [AC_MSG_ERROR([$1 is missing; on Debian, install the package $2])])

AS_IF([test -z "$PKG_CONFIG"], [MISSING([pkg-config], [pkg-config])])
PKG_CHECK_MODULES([NCURSES], [ncursesw], [], [MISSING([ncursesw], [libncurses-dev])])
PKG_CHECK_MODULES([READLINE], [readline], [], [MISSING([GNU Readline], [libreadline-dev])])
PKG_CHECK_MODULES([INIH], [inih], [], [MISSING([inih], [libinih-dev])])
AC_CHECK_HEADER([unistr.h], [], [MISSING([libunistring], [libunistring-dev])])
AC_SEARCH_LIBS([u8_normalize], [unistring], [], [MISSING([libunistring], [libunistring-dev])])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([log10], [m])
AC_CHECK_DECLS([environ, pipe2], [], [], [[#include <unistd.h>]])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

# Sanitizers start after the loader has picked among clones, and Clang's clones of static
# functions do not link, so both get the portable code alone.
AC_CACHE_CHECK([whether functions can be cloned for newer processors], [oddboard_cv_clones],
  [AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#if defined __clang__ || defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#error no clones
#endif
__attribute__((target_clones("default", "arch=x86-64-v3"))) static int zero(void) { return 0; }
]], [[return zero();]])], [oddboard_cv_clones=yes], [oddboard_cv_clones=no])])
AS_IF([test "$oddboard_cv_clones" = yes],
  [AC_DEFINE([HAVE_TARGET_CLONES], [1], [Define if the loader can choose code by processor.])])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wundef"
WARNINGS="$WARNINGS -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

# COMPLETIONS(SHELL, DIRECTORY UNDER DATADIR)
m4_define([COMPLETIONS],
  [AC_ARG_WITH([$1-completions],
    [AS_HELP_STRING([--with-$1-completions=DIR], [where $1 looks @<:@DATADIR/$2@:>@])])
   AS_CASE([$with_$1_completions], [''|yes|no], [with_$1_completions='${datadir}/$2'])
   AC_SUBST([$1completiondir], [$with_$1_completions])])
COMPLETIONS([bash], [bash-completion/completions])
COMPLETIONS([zsh], [zsh/site-functions])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
