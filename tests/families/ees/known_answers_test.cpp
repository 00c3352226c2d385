#include "families/published_set.hpp"

namespace ntru::testing {
namespace {

constexpr OwnDigest own[] = {
    {"ees1087ep1", "8a6425dd01486d85"}, {"ees1087ep2", "bcbca1b83a93d3e0"},
    {"ees1171ep1", "d1abe94d8e2c1388"}, {"ees1499ep1", "791ba6302714c663"},
    {"ees401ep1", "89086ef869c83129"},  {"ees401ep2", "15397da659c4a38d"},
    {"ees439ep1", "f5283d54ad5846af"},  {"ees443ep1", "b937e0912df8a7d4"},
    {"ees449ep1", "d2c20145e508bd90"},  {"ees541ep1", "8c1bede91675f9a3"},
    {"ees587ep1", "2491f0646a350b6d"},  {"ees593ep1", "b88a1b75a57ae7e5"},
    {"ees613ep1", "198da76865753cbd"},  {"ees659ep1", "353f3c4994aa9cb7"},
    {"ees677ep1", "d6cc6c48679181cd"},  {"ees743ep1", "a7db964d70a111c5"},
    {"ees761ep1", "3e3dcd15a607c7d1"},  {"ees887ep1", "740086b39f1fc674"},
};

INSTANTIATE_TEST_SUITE_P(Ees, SetWithoutPublishedAnswers, ::testing::ValuesIn(own), name_of_set);

}  // namespace
}  // namespace ntru::testing
