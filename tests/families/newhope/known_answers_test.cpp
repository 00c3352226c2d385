#include "families/published_set.hpp"

namespace ntru::testing {
namespace {

// The records are the output of PQClean's copy of the designers' code, version 1.1.
constexpr Digests published[] = {
    {"newhope1024cca", "f7148343ac350ea9f14bea5137f7fd5259b8f4e44706dab5e2ba902242e35365",
     "3318b9a5afb206a54b8a98afd8d7caa17fa11762e98c00fb7b1846379ae0fa9e",
     "e81c0bb0a487dacbf74e1e08523b3687113a4c359865a1d814a090fb9b9adc1b", ""},
    {"newhope1024cpa", "36c8abadcd984b090d965cc7b41f7e9409f5df9796de6221d7d3601a7e45450e",
     "533cb12f0eabea5ac0c6179f7b6da0325f4dc08eadcccb3222894ed43f21d226",
     "291766a3883b8502c876b15684d83f689723e4b342d373cd2ea0c2875107d90b", ""},
    {"newhope512cca", "745561787aeb56cd7ff97d0c9b9d32a131be160c84696669ddd0f57eb1cc7fe4",
     "c2e72bd3dc857227a84e8beb16089fa56590af1beadb3ef9c8aa94bae923671f",
     "7c0e8da3b68f22b8852bf2c6b90c9c3508cf8c024e0a07a1876ccbb9a7312543", ""},
    {"newhope512cpa", "4fae24f2233707af3d11b8ab3166fc679f05a175be64927be1ca8ec59c0dfcf9",
     "11635ba0e4bcdc5ab5fe5c3ce19320adcf848741bbc6b0f30fc1b7701da86039",
     "acee29c2d1c9899c77d466694cbd9130b55f62c2805a0a0f6a05e302506f09a9", ""},
};

INSTANTIATE_TEST_SUITE_P(NewHope, PublishedSet, ::testing::ValuesIn(published), name_of_set);

}  // namespace
}  // namespace ntru::testing
