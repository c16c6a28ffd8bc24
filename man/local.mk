dist_man_MANS = man/oddboard.6 man/oddboard-record.5

# Each game's page is made from its rules by the code that draws its boards, which has to run here.
if !CROSS_COMPILING
noinst_PROGRAMS += tools/game_manual
tools_game_manual_LDADD = $(PROGRAM_LIBS)
nodist_man_MANS = $(GAME_MANUALS)
CLEANFILES += $(GAME_MANUALS)

$(GAME_MANUALS): tools/game_manual$(EXEEXT) $(ENGLISH_TEXTS)
	$(AM_V_GEN)$(MKDIR_P) man && page=$@ && game=$${page##*-} && \
	ODDBOARD_DATA='$(srcdir)/data' tools/game_manual $${game%.6} >$@.tmp && mv $@.tmp $@
endif
