#include "search/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"
#include "search/worker.h"

enum { SMALLEST_TABLE_BYTES = 64 << 10 };

struct Search {
    const Rules *rules;
    TranspositionTable table;
    Prover *prover; /* may be NULL */
    Nnue *nnue;     /* loaded when first wanted, and NULL if that fails */
    bool has_sought_nnue;
    Worker *workers[MAX_THREADS];
    int worker_count;
};

/* One call of search_run(). */
typedef struct {
    Allowance allowance;
    Budget budget;
    Search *search;
    const History *history;
    const Limits *limits;
    Report report;
    Ranking *ranking; /* NULL where only the best move is wanted */
} Job;

/* `bytes`, or less if a limit is set and that much of it cannot fill them. */
static uint64_t bytes_within(uint64_t bytes, uint64_t limit, uint64_t bytes_each)
{
    return limit && limit < bytes / bytes_each ? limit * bytes_each : bytes;
}

/* Faulting in a large table takes longer than a short search has. */
size_t table_bytes_for(const Limits *limits)
{
    if (limits->table_bytes)
        return limits->table_bytes;
    uint64_t bytes = bytes_within(DEFAULT_TABLE_BYTES, limits->nodes, 16);
    bytes = bytes_within(bytes, limits->time, 64 << 10);
    bytes = bytes_within(bytes, limits->clock, 2 << 10);
    bytes = bytes_within(bytes, limits->depth * limits->depth * limits->depth, 32 << 10);
    return bytes < SMALLEST_TABLE_BYTES ? SMALLEST_TABLE_BYTES : (size_t)bytes;
}

/* Returns how many there are, which is fewer than `wanted` if memory is short. */
static int allocate_workers(Search *search, int wanted)
{
    for (Worker *worker; search->worker_count < wanted && (worker = calloc(1, sizeof *worker));) {
        worker_start(worker, &search->table, &search->rules->strategy->tuning);
        worker->leads = search->worker_count == 0;
        search->workers[search->worker_count++] = worker;
    }
    return min_int(search->worker_count, wanted);
}

Search *search_new(const Rules *rules, size_t table_bytes, Prover *prover)
{
    Search *search = allocate(1, sizeof *search);
    search->rules = rules;
    search->prover = prover;
    if (allocate_workers(search, 1) == 0)
        out_of_memory();
    table_start(&search->table, table_bytes);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    for (int i = 0; i < search->worker_count; i++)
        free(search->workers[i]);
    if (search->prover)
        search->prover->free(search->prover);
    nnue_free(search->nnue);
    table_free(&search->table);
    free(search);
}

static void *run_helper(void *subject)
{
    Worker *worker = subject;
    if (worker->ranked == 0) {
        worker_deepen(worker);
        return NULL;
    }
    /* It ranks too, so that it fills the table with what the leader will look for. */
    Ranking ranking = {.lines = allocate(worker->ranked, sizeof(Report)), .wanted = worker->ranked};
    worker_rank(worker, &ranking);
    free(ranking.lines);
    return NULL;
}

static bool is_better_report(const Report *report, const Report *other)
{
    if (score_is_win(report->score) || score_is_win(other->score))
        return report->score > other->score;
    return report->depth > other->depth;
}

/* Whoever asks for the search tells the player if this fails: see nnue_check(). */
static const Nnue *nnue_for(Search *search, const Limits *limits)
{
    if (!searches_with_nnue(search->rules, limits->is_below_top))
        return NULL;
    if (!search->has_sought_nnue)
        search->nnue = nnue_load(search->rules, NULL);
    search->has_sought_nnue = true;
    return search->nnue;
}

void search_warm_up(Search *search, const Limits *limits)
{
    touch_pages(search->table.buckets, (search->table.mask + 1) * sizeof(Bucket));
    nnue_for(search, limits);
}

static void run_workers(Job *job)
{
    Search *search = job->search;
    Worker **workers = search->workers;
    const Nnue *nnue = nnue_for(search, job->limits);
    if (nnue && !nnue->features->change)
        nnue = NULL;
    int wanted = allocate_workers(search, clamp_int(job->limits->threads, 1, MAX_THREADS));
    table_age(&search->table);
    worker_prepare(workers[0], job->history, nnue, job->limits, &job->budget);

    pthread_t threads[MAX_THREADS];
    int count = 1;
    for (; count < wanted && workers[0]->deepest > 1 && budget_spend(&job->budget, 0); count++) {
        worker_prepare(workers[count], job->history, nnue, job->limits, &job->budget);
        workers[count]->ranked = job->ranking ? job->ranking->wanted : 0;
        if (!thread_start(&threads[count], run_helper, workers[count]))
            break;
    }
    if (job->ranking)
        worker_rank(workers[0], job->ranking);
    else
        worker_deepen(workers[0]);
    job->report = workers[0]->report;
    for (int i = 1; i < count; i++) {
        pthread_join(threads[i], NULL);
        if (is_better_report(&workers[i]->report, &job->report))
            job->report = workers[i]->report;
    }
}

static bool spend_allowance(Allowance *allowance, uint64_t nodes)
{
    Budget *budget = &((Job *)allowance)->budget;
    return budget_spend(budget, nodes) && budget_allows_deeper(budget);
}

static int bias_in_advice(const Allowance *allowance, Move move)
{
    const Job *job = (const Job *)allowance;
    return bias_for(&job->limits->bias, job->history, move,
                    lot_for(job->limits->seed, job->history, move));
}

static bool take_advice(Job *job)
{
    const Rules *rules = job->search->rules;
    if (!rules->strategy->advise)
        return false;
    const Nnue *nnue = nnue_for(job->search, job->limits);
    Advice advice = {0};
    job->allowance = (Allowance){.nodes = job->budget.most_nodes,
                                 .depth = job->limits->depth,
                                 .seed = job->limits->seed,
                                 .moves_left = history_moves_left(job->history),
                                 .previous = history_previous_move(job->history),
                                 .is_below_top = job->limits->is_below_top,
                                 .threads = clamp_int(job->limits->threads, 1, MAX_THREADS),
                                 .corrector = nnue ? &nnue->corrector : NULL,
                                 .spend = spend_allowance,
                                 .bias = bias_in_advice};
    if (!rules->strategy->advise(rules, history_position(job->history), &job->allowance, &advice))
        return false;
    job->report = (Report){
        .depth = advice.line_length, .score = advice.score, .line_length = advice.line_length};
    memcpy(job->report.line, advice.line, sizeof advice.line);
    return true;
}

static void run_job(Job *job)
{
    Prover *prover = job->search->prover;
    bool advised = take_advice(job) || (prover && prover->settle(prover, job->history, job->limits,
                                                                 &job->budget, &job->report));
    if (!advised)
        run_workers(job);
    bool is_news = advised || job->report.nodes != job->budget.nodes;
    job->report.nodes = job->budget.nodes;
    job->report.elapsed = budget_elapsed(&job->budget);
    SearchControl *control = job->budget.control;
    if (is_news && control && control->on_report)
        control->on_report(control, &job->report);
}

static void *run_job_at_low_priority(void *job)
{
    thread_lower_priority();
    run_job(job);
    return NULL;
}

Report search_run(Search *search, const History *history, const Limits *limits,
                  SearchControl *control)
{
    Job job = {.search = search, .history = history, .limits = limits};
    budget_start(&job.budget, limits, control);
    pthread_t thread;
    if (control && thread_start(&thread, run_job_at_low_priority, &job))
        pthread_join(thread, NULL);
    else
        run_job(&job);
    return job.report;
}

uint64_t search_rank(Search *search, const History *history, const Limits *limits,
                     SearchControl *control, Ranking *ranking)
{
    Job job = {.search = search, .history = history, .limits = limits, .ranking = ranking};
    budget_start(&job.budget, limits, control);
    run_workers(&job);
    return job.budget.nodes;
}

bool search_advice(Search *search, const History *history, const Limits *limits,
                   SearchControl *control, Report *report)
{
    Job job = {.search = search, .history = history, .limits = limits};
    budget_start(&job.budget, limits, control);
    bool advised = take_advice(&job);
    *report = job.report;
    return advised;
}
