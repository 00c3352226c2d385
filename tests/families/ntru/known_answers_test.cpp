#include "families/published_set.hpp"

namespace ntru::testing {
namespace {

// The records are the designers' round-3 files, from bcgit/bc-test-data.
constexpr Digests published[] = {
    {"ntruhps2048509", "1f36498d5f0b29d9bf17184d50a8ca26e3f1cd067455edc976577de26fe11491",
     "ecc1cb6fb44a30c4c92f310e170f9a459109c80141bb715d29b235cca331402e",
     "af0006c0d23de16658258d12b8b7ee8b88cb0d3a0053b7076689993de65fe96b", ""},
    {"ntruhps2048677", "0a2d75e9f0f1ff9edd67d0c8b20e8cd06c78b1073d701f07e8746ac7d12671b4",
     "c38b3ff5933100946474f5e9ae00e4f7191356c4b1a5b8928af4c5f179d1c117",
     "9b224386746c388089b88a48a4df00311c757a37ab62c44ee5425fe63c91b3e7", ""},
    {"ntruhps40961229", "c62aa7e3e9a8e7f753a373c42dd4ade15d565512d5502e2652a7a6191d7ae401",
     "c08b8a7d4a4a2a9c876f709921662971239a770b2bb6ae1884e7826ebc26fb60",
     "8d5442bb363fc2523360ce826a382aa9fcdbab614198ffe7dab9b2de9aa9685a", ""},
    {"ntruhps4096821", "9eb194fe6bda755803dcaeae4b87584832b685059d29aba8b8768da5fc930374",
     "92458bcbf0b57b769e13cff4283a500b077a50b2aed4733166bbc579c01f3610",
     "05c21c1ad9d1f50b2d8b9b7d32f2f292f08a7b61e9c4ef994d92adbeef5d5423", ""},
    {"ntruhrss1373", "695046d94d589814aa1efbda7697fff9da9160ef742999785280aee44e19342f",
     "f561217efd26dee8e10f01f80d50f2ce6e7df0f8cdeb6a403d0047470af4d952",
     "9a2c1295808e3f597712e3a424b704f45570ba7648b2eb1d35a768aa406043dd", ""},
    {"ntruhrss701", "3247816a9825a7c9e5d6376a2236cd2be8dd15b3ec5a7aed82bf2cbe2345db3a",
     "fbb046ce73802f351ced77e50bdf52b1178567204bffe597290718dbee9e25fa",
     "7bc92d57d851927820b3a3b77bc84030cc3559564cbfecffdebe898436e7e02c", ""},
};

constexpr OwnDigest own[] = {
    {"hrss701-boringssl", "e2bf75ca0240f1f2"},
};

INSTANTIATE_TEST_SUITE_P(Ntru, PublishedSet, ::testing::ValuesIn(published), name_of_set);
INSTANTIATE_TEST_SUITE_P(Ntru, SetWithoutPublishedAnswers, ::testing::ValuesIn(own), name_of_set);

}  // namespace
}  // namespace ntru::testing
