#include "ntru-compare/instruments/interoperation.hpp"

#include "ntru-compare/instruments/workload.hpp"

namespace ntru::app {
namespace {

constexpr std::uint64_t exchanges_per_key = 10;

void flip_a_bit(Bytes& bytes, RandomSource& random) {
    std::uint32_t word = 0;
    random.draw_words({&word, 1});
    if (!bytes.empty()) bytes[word / 8 % bytes.size()] ^= static_cast<std::uint8_t>(1U << word % 8);
}

bool agree_on_tampered(const Scheme& one, const Scheme& other, Transcript transcript,
                       RandomSource& random) {
    flip_a_bit(transcript.ciphertext, random);
    transcript.decapsulate(one);
    const Bytes first = transcript.received;
    transcript.decapsulate(other);
    return first == transcript.received;
}

}  // namespace

Interoperation check_interoperation(const Scheme& ours, const Scheme& peer, std::uint64_t exchanges,
                                    bool tamper) {
    Interoperation result{exchanges,
                          tamper ? (exchanges + exchanges_per_key - 1) / exchanges_per_key : 0};
    const auto one_way = [&](const Scheme& owner, const Scheme& sender, std::uint64_t& failures) {
        SystemRandom random;
        Transcript transcript{ours.sizes()};
        for (std::uint64_t i = 0; i < exchanges; ++i) {
            const bool new_key = i % exchanges_per_key == 0;
            if (new_key) transcript.generate_keys(owner, random);
            transcript.encapsulate(sender, random);
            transcript.decapsulate(owner);
            if (transcript.sent != transcript.received) ++failures;
            if (tamper && new_key && !agree_on_tampered(owner, sender, transcript, random)) {
                ++result.tampered_failures;
            }
        }
    };
    one_way(peer, ours, result.their_key_failures);
    one_way(ours, peer, result.our_key_failures);
    return result;
}

Interoperation check_interoperation(const SigningScheme& ours, const SigningScheme& peer,
                                    std::uint64_t signatures, bool padded_only) {
    Interoperation result{signatures, (signatures + exchanges_per_key - 1) / exchanges_per_key};
    const auto one_way = [&](const SigningScheme& owner, const SigningScheme& other,
                             std::uint64_t& failures) {
        SystemRandom random;
        Bytes public_key(ours.sizes().public_key);
        Bytes secret_key(ours.sizes().secret_key);
        for (std::uint64_t i = 0; i < signatures; ++i) {
            const bool new_key = i % exchanges_per_key == 0;
            if (new_key) owner.generate_keys(public_key, secret_key, random);
            Bytes message(static_cast<std::size_t>(1 + i % 300));
            random.draw(message);
            const auto form =
                padded_only || i % 3 == 1 ? SignatureForm::padded : SignatureForm::compressed;
            Bytes signature = owner.sign(secret_key, message, form, random);
            const bool holds =
                other.verify(public_key, message, signature) &&
                (!new_key ||
                 owner.verify(public_key, message, other.sign(secret_key, message, form, random)));
            if (!holds) ++failures;
            if (!new_key) continue;
            flip_a_bit(signature, random);
            if (owner.verify(public_key, message, signature) ||
                other.verify(public_key, message, signature)) {
                ++result.tampered_failures;
            }
        }
    };
    one_way(peer, ours, result.their_key_failures);
    one_way(ours, peer, result.our_key_failures);
    return result;
}

}  // namespace ntru::app
