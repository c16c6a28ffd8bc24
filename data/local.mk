EXTRA_DIST += $(DATA_FILES)

install-data-local:
	@for file in $(DATA_FILES:data/%=%); do \
	  target="$(DESTDIR)$(pkgdatadir)/$$file"; \
	  $(MKDIR_P) "$${target%/*}" && $(INSTALL_DATA) "$(srcdir)/data/$$file" "$$target" || exit; \
	done

uninstall-local:
	@for file in $(DATA_FILES:data/%=%); do rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; done

# A program that is not installed finds its data in share/ beside itself.
all-local: share/oddboard
share/oddboard:
	$(AM_V_GEN)$(MKDIR_P) share && rm -f $@ && $(LN_S) '$(abs_srcdir)/data' $@
CLEANFILES += share/oddboard
