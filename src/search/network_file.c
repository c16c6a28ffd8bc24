/* Reading the weights. The format is in docs/evaluation.md. */
#include "search/network.h"

#include <assert.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"

static const char MAGIC[] = "OddNet1\n";

/* Where each part begins. A number of several bytes has its lowest first. */
enum {
    AT_CHECK = sizeof MAGIC - 1,
    AT_FEATURES = AT_CHECK + 4,
    AT_WIDTH = AT_FEATURES + 2,
    AT_TEMPO = AT_WIDTH + 2,
    AT_WEIGHTS = AT_TEMPO + 2
};

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

/* Each place has an odd factor of its own, so any one wrong byte shows. */
static bool is_intact(const uint8_t *bytes, size_t length)
{
    if (length < AT_WEIGHTS || memcmp(bytes, MAGIC, AT_CHECK) != 0)
        return false;
    uint32_t sum = 0;
    for (uint32_t i = 0; i < length - AT_FEATURES; i++)
        sum += bytes[AT_FEATURES + i] * (2 * i + 1);
    return sum == (word_at(bytes + AT_CHECK) | (uint32_t)word_at(bytes + AT_CHECK + 2) << 16);
}

static bool read_network(const uint8_t *bytes, size_t length, Network *network)
{
    if (!is_intact(bytes, length))
        return false;
    int width = word_at(bytes + AT_WIDTH);
    int features = word_at(bytes + AT_FEATURES);
    size_t count = length - AT_WEIGHTS;
    if (features != network->features->count || width == 0 || width > MAX_WIDTH ||
        width % WIDTH_STEP != 0 || count != (size_t)(features + 1 + VIEWERS) * width)
        return false;
    int16_t *weights = allocate_table(count * sizeof *weights, &network->memory);
    if (!weights)
        out_of_memory();
    for (size_t i = 0; i < count; i++)
        weights[i] = (int16_t)((bytes[AT_WEIGHTS + i] ^ 0x80) - 0x80);
    network->width = width;
    network->tempo = (int16_t)word_at(bytes + AT_TEMPO);
    network->rows = weights;
    network->biases = network->rows + features * width;
    network->outputs = network->biases + width;
    return true;
}

static char *path_of(const Strategy *strategy, const Features *features)
{
    if (strategy->trial_network)
        return copy_string(strategy->trial_network);
    char *name = format_string("networks/%s", features->network);
    char *path = data_path(name);
    free(name);
    return path;
}

Network *network_load(const Rules *rules, Problem *problem)
{
    const Features *features = features_of(rules);
    assert(features);
    Network *network = allocate(1, sizeof *network);
    *network =
        (Network){.corrector = {network_points}, .features = features, .kernels = best_kernels()};
    char *path = path_of(rules->strategy, features);
    Text bytes = {0};
    bool is_loaded = file_read_bytes(path, &bytes, problem) &&
                     (read_network((const uint8_t *)text_string(&bytes), bytes.length, network) ||
                      refuse(problem, _("%s is damaged, or is from another version"), path));
    text_free(&bytes);
    free(path);
    if (is_loaded)
        return network;
    network_free(network);
    return NULL;
}

void network_free(Network *network)
{
    if (network)
        free(network->memory);
    free(network);
}

bool network_check(const Rules *rules, Problem *warning)
{
    if (!features_of(rules))
        return true;
    Problem problem;
    Network *network = network_load(rules, &problem);
    bool is_whole = network != NULL;
    network_free(network);
    return is_whole ||
           refuse(warning,
                  _("Level 8 and the coach are weaker without their learned evaluation. %s"),
                  problem.text);
}
