/* The functions that the table of commands points to, by file. */
#pragma once

#include "commands/commands.h"

/* general.c */
bool execute_help(const Call *call);
bool execute_actions(const Call *call);
bool execute_rules(const Call *call);
bool execute_animate(const Call *call);
bool execute_leave(const Call *call);
bool execute_quit(const Call *call);

/* looking.c */
bool execute_flip(const Call *call);
bool execute_moves(const Call *call);
bool execute_history(const Call *call);
bool execute_back(const Call *call);
bool execute_next(const Call *call);
bool execute_goto(const Call *call);
bool execute_live(const Call *call);

/* asking.c */
bool execute_board(const Call *call);
bool execute_overlay(const Call *call);
bool execute_describe(const Call *call);
bool execute_last(const Call *call);
bool execute_score(const Call *call);
bool execute_times(const Call *call);

/* variations.c */
bool execute_variation(const Call *call);
bool execute_promote(const Call *call);
bool execute_delete(const Call *call);
bool execute_comment(const Call *call);

/* turns.c */
bool execute_hint(const Call *call);
bool execute_undo(const Call *call);
bool execute_redo(const Call *call);
bool execute_pause(const Call *call);
bool execute_go(const Call *call);
bool execute_go_at_table(const Call *call);
bool execute_now(const Call *call);
bool execute_skip(const Call *call);

/* seats.c */
bool execute_seat(const Call *call);
bool execute_name(const Call *call);
bool execute_clock(const Call *call);
bool execute_resign(const Call *call);
bool execute_draw(const Call *call);
bool execute_accept_resignation(const Call *call);

/* games.c */
bool execute_save(const Call *call);
bool execute_load(const Call *call);
bool execute_code(const Call *call);
bool execute_position(const Call *call);
bool execute_new(const Call *call);
bool execute_rematch(const Call *call);
bool execute_setup(const Call *call);

/* at_table.c */
bool execute_say(const Call *call);
bool execute_analyse_at_table(const Call *call);
bool execute_invite(const Call *call);
bool execute_offer_draw(const Call *call);
bool execute_offer_undo(const Call *call);
bool execute_offer_rematch(const Call *call);
bool execute_accept(const Call *call);
bool execute_decline(const Call *call);
bool execute_resign_at_table(const Call *call);
bool execute_pause_table(const Call *call);
bool execute_hints(const Call *call);

/* Each refuses the call unless it is so. */
bool is_connected(const Call *call);
bool is_help_allowed(const Call *call);

/* studying.c */
bool execute_learn(const Call *call);
bool execute_exercise_hint(const Call *call);
bool execute_answer(const Call *call);
bool execute_again(const Call *call);
bool execute_next_exercise(const Call *call);
bool execute_earlier_exercise(const Call *call);
bool execute_goto_exercise(const Call *call);
bool execute_catch_up(const Call *call);
bool execute_list(const Call *call);

/* reviewing.c */
bool execute_review(const Call *call);
bool execute_mistake(const Call *call);
bool execute_try(const Call *call);
bool execute_refutation(const Call *call);
bool execute_better_line(const Call *call);
bool execute_retry(const Call *call);
bool execute_analyse_reviewed(const Call *call);

/* coaching.c */
bool execute_why(const Call *call);
bool execute_coach(const Call *call);

/* previewing.c */
bool execute_show_again(const Call *call);
bool execute_add_previewed(const Call *call);

/* analysing.c */
bool execute_analyse(const Call *call);
bool execute_best(const Call *call);
bool execute_add(const Call *call);
bool execute_show_line(const Call *call);
bool execute_lines(const Call *call);
bool execute_promote_analysed(const Call *call);
bool execute_play_from_here(const Call *call);

/* Stops the engine, if the call is from an analysis, until that is next shown. */
void analysis_rest(const Call *call);

/* retrying.c */
bool execute_retry_hint(const Call *call);
bool execute_retry_answer(const Call *call);
bool execute_retry_why(const Call *call);
bool execute_retry_next(const Call *call);
bool execute_retry_analyse(const Call *call);

/* editing.c */
bool execute_edit(const Call *call);
bool execute_piece(const Call *call);
bool execute_put(const Call *call);
bool execute_remove(const Call *call);
bool execute_shift(const Call *call);
bool execute_turn(const Call *call);
bool execute_mover(const Call *call);
bool execute_step(const Call *call);
bool execute_clear(const Call *call);
bool execute_start(const Call *call);
bool execute_undo_edit(const Call *call);
bool execute_edited_position(const Call *call);
bool execute_analysed_position(const Call *call);
bool execute_analyse_edited(const Call *call);
bool execute_play_edited(const Call *call);
