EXTRA_DIST += $(DATA_FILES) $(TEXT_CATALOGUES)

# Like gettext's compiled catalogues, the translated rules and lessons are made in the source tree
# and ship in the tarball, which therefore needs no po4a.
TEXTS_STAMP = $(srcdir)/po/texts/stamp
$(TEXTS_STAMP): $(ENGLISH_TEXTS) $(TEXT_CATALOGUES)
	$(AM_V_GEN)PO4A='$(PO4A)' $(srcdir)/build-aux/translations texts && touch $@
EXTRA_DIST += $(TEXTS_STAMP)

dist-texts: $(TEXTS_STAMP)
	@for file in $(TRANSLATED_TEXTS); do \
	  $(MKDIR_P) "$(distdir)/$${file%/*}" && cp -p "$(srcdir)/$$file" "$(distdir)/$$file" || exit; \
	done

# gettext compiles only the entries that the template has, and makes the template only if there is
# none. One from before a catalogue changed would hide the new entries.
$(srcdir)/po/$(PACKAGE).pot: $(MESSAGE_CATALOGUES)
	$(AM_V_GEN)rm -f $@ && $(MAKE) $(AM_MAKEFLAGS) -s -C po $(PACKAGE).pot-update >/dev/null

languages = $(MESSAGE_CATALOGUES:po/%.po=%)
installed_data = $(DATA_FILES)
translations =
if TRANSLATE_MESSAGES
translations += $(srcdir)/po/$(PACKAGE).pot
endif
if TRANSLATE_TEXTS
translations += $(TEXTS_STAMP)
installed_data += $(TRANSLATED_TEXTS)
endif

install-data-local: install-catalogues $(translations)
	@for file in $(installed_data); do \
	  target="$(DESTDIR)$(pkgdatadir)/$${file#data/}"; \
	  $(MKDIR_P) "$${target%/*}" && $(INSTALL_DATA) "$(srcdir)/$$file" "$$target" || exit; \
	done

uninstall-local: uninstall-catalogues
	@for file in $(DATA_FILES) $(TRANSLATED_TEXTS); do \
	  rm -f "$(DESTDIR)$(pkgdatadir)/$${file#data/}"; \
	done
	@test ! -d "$(DESTDIR)$(pkgdatadir)" || \
	  find "$(DESTDIR)$(pkgdatadir)" -depth -type d -empty -exec rmdir {} \;

# gettext's own rules split a directory at its spaces, and go on without the catalogues. They are
# given none to install, and these stand in.
AM_MAKEFLAGS = CATALOGS=
install-catalogues: $(translations)
	@$(MAKE) -s -C po
	@test '$(USE_NLS)' = no || for language in $(languages); do \
	  target="$(DESTDIR)$(localedir)/$$language/LC_MESSAGES/$(PACKAGE).mo"; \
	  $(MKDIR_P) "$${target%/*}" && \
	  $(INSTALL_DATA) "$(srcdir)/po/$$language.gmo" "$$target" || exit; \
	done

uninstall-catalogues:
	@for language in $(languages); do \
	  rm -f "$(DESTDIR)$(localedir)/$$language/LC_MESSAGES/$(PACKAGE).mo"; \
	done

# A program that is not installed finds its data and catalogues in share/ beside itself. The links
# are relative, so that a checkout can be moved.
all-local: share/stamp $(translations)
share/stamp: Makefile
	$(AM_V_GEN)$(MKDIR_P) share && rm -f share/$(PACKAGE) && \
	case '$(srcdir)' in /*) up= ;; *) up=../ ;; esac && \
	$(LN_S) "$$up$(srcdir)/data" share/$(PACKAGE) && \
	for language in $(languages); do \
	  link=share/locale/$$language/LC_MESSAGES/$(PACKAGE).mo; \
	  $(MKDIR_P) $${link%/*} && rm -f $$link && \
	  $(LN_S) ../../../$(PACKAGE)/../po/$$language.gmo $$link || exit; \
	done && touch $@

clean-local:
	rm -rf share

.PHONY: dist-texts install-catalogues uninstall-catalogues
