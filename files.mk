# Written by build-aux/update-lists. Run that after adding or removing a file.

LIBRARY_FILES = \
	src/base/bits.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/files.c \
	src/base/files.h \
	src/base/i18n.c \
	src/base/i18n.h \
	src/base/line_reader.c \
	src/base/line_reader.h \
	src/base/macros.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/paths.c \
	src/base/paths.h \
	src/base/problem.c \
	src/base/problem.h \
	src/base/random.c \
	src/base/random.h \
	src/base/text.c \
	src/base/text.h \
	src/base/typed.c \
	src/base/typed.h \
	src/base/unicode.c \
	src/base/unicode.h \
	src/cli/arguments.c \
	src/cli/arguments.h \
	src/cli/bench.c \
	src/cli/best.c \
	src/cli/command.h \
	src/cli/commands.c \
	src/cli/engine.c \
	src/cli/front.c \
	src/cli/front.h \
	src/cli/games.c \
	src/cli/help.c \
	src/cli/match.c \
	src/cli/menu.c \
	src/cli/moves.c \
	src/cli/perft.c \
	src/cli/play.c \
	src/cli/replay.c \
	src/cli/resume.c \
	src/cli/rules.c \
	src/cli/setup.c \
	src/cli/show.c \
	src/cli/solve.c \
	src/cli/status.c \
	src/draw/animation.c \
	src/draw/animation.h \
	src/draw/board.c \
	src/draw/board.h \
	src/draw/canvas.c \
	src/draw/canvas.h \
	src/draw/diagram.c \
	src/draw/diagram.h \
	src/draw/document.c \
	src/draw/document.h \
	src/draw/layout.c \
	src/draw/layout.h \
	src/draw/marks.c \
	src/draw/marks.h \
	src/draw/page.c \
	src/draw/page.h \
	src/draw/printer.c \
	src/draw/printer.h \
	src/draw/spokes.c \
	src/draw/spokes.h \
	src/draw/sprite.c \
	src/draw/sprite.h \
	src/draw/style.h \
	src/draw/theme.c \
	src/draw/theme.h \
	src/games/chinesecheckers/advice.c \
	src/games/chinesecheckers/beam.c \
	src/games/chinesecheckers/chinesecheckers.h \
	src/games/chinesecheckers/figures.c \
	src/games/chinesecheckers/figures.h \
	src/games/chinesecheckers/game.c \
	src/games/chinesecheckers/habits.c \
	src/games/chinesecheckers/habits.h \
	src/games/chinesecheckers/hops.h \
	src/games/chinesecheckers/notation.c \
	src/games/chinesecheckers/pace.c \
	src/games/chinesecheckers/pace.h \
	src/games/chinesecheckers/race.c \
	src/games/chinesecheckers/race.h \
	src/games/chinesecheckers/rules.c \
	src/games/chinesecheckers/star.c \
	src/games/chinesecheckers/strategy.c \
	src/games/chinesecheckers/view.c \
	src/games/knightthrough/advice.c \
	src/games/knightthrough/game.c \
	src/games/knightthrough/knightthrough.h \
	src/games/knightthrough/notation.c \
	src/games/knightthrough/proofs.c \
	src/games/knightthrough/rules.c \
	src/games/knightthrough/strategy.c \
	src/games/knightthrough/view.c \
	src/games/ploy/advice.c \
	src/games/ploy/arena.c \
	src/games/ploy/candidates.c \
	src/games/ploy/evaluation.c \
	src/games/ploy/fan.h \
	src/games/ploy/game.c \
	src/games/ploy/notation.c \
	src/games/ploy/ploy.h \
	src/games/ploy/rules.c \
	src/games/ploy/strategy.c \
	src/games/ploy/strategy.h \
	src/games/ploy/view.c \
	src/games/ploy/weights.h \
	src/games/registry.c \
	src/games/registry.h \
	src/games/takojudo/advice.c \
	src/games/takojudo/figures.c \
	src/games/takojudo/figures.h \
	src/games/takojudo/game.c \
	src/games/takojudo/judgement.h \
	src/games/takojudo/large.c \
	src/games/takojudo/large_weights.h \
	src/games/takojudo/moves.h \
	src/games/takojudo/notation.c \
	src/games/takojudo/rules.c \
	src/games/takojudo/small.c \
	src/games/takojudo/small_weights.h \
	src/games/takojudo/squares.h \
	src/games/takojudo/strategy.c \
	src/games/takojudo/strategy.h \
	src/games/takojudo/takojudo.h \
	src/games/takojudo/view.c \
	src/games/ttcc4/advice.c \
	src/games/ttcc4/figures.c \
	src/games/ttcc4/figures.h \
	src/games/ttcc4/game.c \
	src/games/ttcc4/notation.c \
	src/games/ttcc4/patterns.c \
	src/games/ttcc4/proofs.c \
	src/games/ttcc4/rules.c \
	src/games/ttcc4/strategy.c \
	src/games/ttcc4/ttcc4.h \
	src/games/ttcc4/view.c \
	src/learn/attempt.c \
	src/learn/attempt.h \
	src/learn/course.c \
	src/learn/course.h \
	src/learn/goal.c \
	src/learn/goal.h \
	src/model/advice.c \
	src/model/advice.h \
	src/model/compass.h \
	src/model/figures.c \
	src/model/figures.h \
	src/model/game.c \
	src/model/game.h \
	src/model/grid.c \
	src/model/grid.h \
	src/model/history.c \
	src/model/history.h \
	src/model/move.h \
	src/model/notation.c \
	src/model/notation.h \
	src/model/options.c \
	src/model/options.h \
	src/model/position.h \
	src/model/proof.h \
	src/model/score.h \
	src/model/strategy.h \
	src/model/tokens.c \
	src/model/tokens.h \
	src/model/view.c \
	src/model/view.h \
	src/plain/console.c \
	src/plain/console.h \
	src/plain/game.c \
	src/plain/menu.c \
	src/plain/plain.h \
	src/play/bout.c \
	src/play/bout.h \
	src/play/completion.c \
	src/play/completion.h \
	src/play/match.c \
	src/play/match.h \
	src/play/move_words.c \
	src/play/move_words.h \
	src/play/openers.c \
	src/play/openers.h \
	src/play/orders.c \
	src/play/orders.h \
	src/play/orders_games.c \
	src/play/orders_moves.c \
	src/play/orders_table.c \
	src/play/picker.c \
	src/play/picker.h \
	src/play/record.c \
	src/play/record.h \
	src/play/record_format.h \
	src/play/record_reader.c \
	src/play/record_tags.c \
	src/play/record_tags.h \
	src/play/record_writer.c \
	src/play/reply.c \
	src/play/reply.h \
	src/play/settings.c \
	src/play/settings.h \
	src/play/shelf.c \
	src/play/shelf.h \
	src/play/tally.c \
	src/play/tally.h \
	src/play/verdict.c \
	src/play/verdict.h \
	src/players/computer.c \
	src/players/computer.h \
	src/players/engine.c \
	src/players/engine.h \
	src/players/engine_process.c \
	src/players/engine_process.h \
	src/players/habits.c \
	src/players/habits.h \
	src/players/player.c \
	src/players/player.h \
	src/players/thinker.c \
	src/players/thinker.h \
	src/search/alphabeta.c \
	src/search/budget.c \
	src/search/budget.h \
	src/search/limits.h \
	src/search/ordering.c \
	src/search/ordering.h \
	src/search/search.c \
	src/search/search.h \
	src/search/solver.c \
	src/search/solver.h \
	src/search/solver_choice.c \
	src/search/solver_proof.c \
	src/search/solver_proof.h \
	src/search/solver_root.h \
	src/search/solver_table.c \
	src/search/solver_table.h \
	src/search/solver_turn.c \
	src/search/solver_turn.h \
	src/search/table.c \
	src/search/table.h \
	src/search/threads.c \
	src/search/threads.h \
	src/search/tree.c \
	src/search/tree.h \
	src/search/worker.c \
	src/search/worker.h \
	src/tui/banner.c \
	src/tui/banner.h \
	src/tui/chooser.c \
	src/tui/dialog.c \
	src/tui/dialog.h \
	src/tui/event.h \
	src/tui/form.c \
	src/tui/form.h \
	src/tui/game_orders.c \
	src/tui/game_paint.c \
	src/tui/game_screen.c \
	src/tui/game_screen.h \
	src/tui/help_screens.c \
	src/tui/input.c \
	src/tui/input.h \
	src/tui/list.c \
	src/tui/list.h \
	src/tui/main_menu.c \
	src/tui/pane.c \
	src/tui/pane.h \
	src/tui/pane_paint.c \
	src/tui/panel.c \
	src/tui/panel.h \
	src/tui/prompt.c \
	src/tui/prompt.h \
	src/tui/reader.c \
	src/tui/reader.h \
	src/tui/saved_screen.c \
	src/tui/screens.h \
	src/tui/settings_screen.c \
	src/tui/setup_screen.c \
	src/tui/signals.c \
	src/tui/signals.h \
	src/tui/stage.c \
	src/tui/stage.h \
	src/tui/stage_paint.c \
	src/tui/terminal.c \
	src/tui/terminal.h \
	src/tui/tui.c \
	src/tui/tui.h \
	src/tui/ui.c \
	src/tui/ui.h \
	src/ugi/go.c \
	src/ugi/go.h \
	src/ugi/server.c \
	src/ugi/server.h \
	src/ugi/settings.c \
	src/ugi/settings.h

UNIT_TESTS = \
	tests/draw/rules_test \
	tests/games/vectors_test \
	tests/model/advice_test \
	tests/players/engine_test

SCRIPT_TESTS = \
	tests/cli/completion_test.sh \
	tests/cli/manual_test.sh \
	tests/cli/translation_test.sh \
	tests/layers_test.sh \
	tests/ugi/server_test.sh

TEST_SUPPORT_FILES = \
	tests/support/support.c \
	tests/support/support.h

TEST_SHELL_FILES = \
	tests/support/mock_engine.sh \
	tests/support/screen.sh \
	tests/support/tap.sh

DATA_FILES = \
	data/rules/chinesecheckers.md \
	data/rules/knightthrough.md \
	data/rules/ploy.md \
	data/rules/takojudo.md \
	data/rules/ttcc4.md \
	data/themes/colour-blind.ini \
	data/themes/dark.ini \
	data/themes/light.ini \
	data/themes/monochrome.ini

ENGLISH_TEXTS = \
	data/rules/chinesecheckers.md \
	data/rules/knightthrough.md \
	data/rules/ploy.md \
	data/rules/takojudo.md \
	data/rules/ttcc4.md

TRANSLATED_TEXTS = \
	data/rules/de/chinesecheckers.md \
	data/rules/de/knightthrough.md \
	data/rules/de/ploy.md \
	data/rules/de/takojudo.md \
	data/rules/de/ttcc4.md \
	data/rules/es/chinesecheckers.md \
	data/rules/es/knightthrough.md \
	data/rules/es/ploy.md \
	data/rules/es/takojudo.md \
	data/rules/es/ttcc4.md \
	data/rules/pt/chinesecheckers.md \
	data/rules/pt/knightthrough.md \
	data/rules/pt/ploy.md \
	data/rules/pt/takojudo.md \
	data/rules/pt/ttcc4.md

GAME_MANUALS = \
	man/oddboard-chinesecheckers.6 \
	man/oddboard-knightthrough.6 \
	man/oddboard-ploy.6 \
	man/oddboard-takojudo.6 \
	man/oddboard-ttcc4.6

MESSAGE_CATALOGUES = \
	po/de.po \
	po/es.po \
	po/pt.po

TEXT_CATALOGUES = \
	po/texts/de.po \
	po/texts/es.po \
	po/texts/pt.po

DOC_FILES = \
	docs/packaging.md \
	docs/translating.md \
	docs/ugi.md

MAINTAINER_FILES = \
	build-aux/install-packages \
	build-aux/make-deb \
	build-aux/translations \
	build-aux/update-lists \
	debian/changelog \
	debian/control \
	debian/copyright \
	debian/rules \
	debian/source/format

