#include "ntru-compare/instruments/workload.hpp"

#include <algorithm>
#include <stdexcept>

namespace ntru::app {
namespace {

constexpr std::size_t input_count = 4;

// Calls `step` with the index of the next input, and with outputs that it may overwrite.
template <typename Step>
std::function<void()> in_turn(const Sizes& sizes, const Step& step) {
    return [step, out = Transcript{sizes}, turn = std::size_t{0}]() mutable {
        step(turn++ % input_count, out);
    };
}

std::function<void()> batch_keygen(const Scheme& scheme, RandomSource& random) {
    const auto out =
        std::make_shared<std::vector<Transcript>>(batch_size, Transcript{scheme.sizes()});
    std::vector<Scheme::KeyPairBuffers> keys;
    for (Transcript& one : *out) keys.push_back({one.public_key, one.secret_key});
    return [&scheme, &random, out, keys] { scheme.generate_key_batch(keys, random); };
}

}  // namespace

Transcript::Transcript(const Sizes& sizes)
    : public_key(sizes.public_key),
      secret_key(sizes.secret_key),
      ciphertext(sizes.ciphertext),
      sent(sizes.shared_secret),
      received(sizes.shared_secret) {}

void Transcript::generate_keys(const Scheme& scheme, RandomSource& random) {
    scheme.generate_keys(public_key, secret_key, random);
}

void Transcript::encapsulate(const Scheme& scheme, RandomSource& random) {
    scheme.encapsulate(ciphertext, sent, public_key, random);
}

void Transcript::decapsulate(const Scheme& scheme) {
    scheme.decapsulate(received, ciphertext, secret_key);
}

void Transcript::exchange(const Scheme& scheme, RandomSource& random) {
    generate_keys(scheme, random);
    encapsulate(scheme, random);
    decapsulate(scheme);
}

std::vector<std::string_view> plain_operations(bool signing) {
    if (signing) return {"keygen", "sign", "verify"};
    return {"keygen", "encaps", "decaps", "exchange"};
}

std::vector<Shortcut> shortcuts(bool signing) {
    if (signing) return {{"prepared_sign", "sign", 1}};
    return {{"batch_keygen", "keygen", batch_size},
            {"prepared_encaps", "encaps", 1},
            {"prepared_decaps", "decaps", 1}};
}

Workload::Workload(const Contender& contender, RandomSource& random)
    : scheme_(contender.scheme), signer_(contender.signer) {
    const Sizes sizes = contender.sizes();
    for (std::size_t i = 0; i < input_count; ++i) {
        if (signer_ == nullptr) {
            inputs_.emplace_back(sizes).exchange(*scheme_, random);
            continue;
        }
        Signed input{Bytes(sizes.public_key), Bytes(sizes.secret_key), Bytes(32), {}};
        signer_->generate_keys(input.public_key, input.secret_key, random);
        random.draw(input.message);
        input.signature =
            signer_->sign(input.secret_key, input.message, SignatureForm::compressed, random);
        signed_.push_back(input);
    }
}

bool Workload::is_sound() const {
    return std::ranges::all_of(inputs_, [](const Transcript& t) { return t.sent == t.received; }) &&
           std::ranges::all_of(signed_, [&](const Signed& s) {
               return signer_->verify(s.public_key, s.message, s.signature);
           });
}

std::function<void()> Workload::signing_operation(std::string_view name,
                                                  RandomSource& random) const {
    const SigningScheme& signer = *signer_;
    const Sizes sizes = signer.sizes();
    const std::vector<Signed>& in = signed_;
    if (name == "keygen") {
        return in_turn(sizes, [&](auto, Transcript& out) {
            signer.generate_keys(out.public_key, out.secret_key, random);
        });
    }
    if (name == "sign") {
        return in_turn(sizes, [&](auto i, Transcript&) {
            signer.sign(in[i].secret_key, in[i].message, SignatureForm::compressed, random);
        });
    }
    if (name == "verify") {
        return in_turn(sizes, [&](auto i, Transcript&) {
            signer.verify(in[i].public_key, in[i].message, in[i].signature);
        });
    }
    if (name == "prepared_sign") {
        return in_turn(sizes, [&, sign = signer.prepare(in[0].secret_key)](auto i, Transcript&) {
            sign(in[i].message, random);
        });
    }
    throw std::logic_error("no operation is called " + std::string{name});
}

std::function<void()> Workload::operation(std::string_view name, RandomSource& random) const {
    if (signer_ != nullptr) return signing_operation(name, random);
    const Scheme& scheme = *scheme_;
    const Sizes sizes = scheme.sizes();
    const std::vector<Transcript>& in = inputs_;
    if (name == "keygen") {
        return in_turn(sizes, [&](auto, Transcript& out) { out.generate_keys(scheme, random); });
    }
    if (name == "encaps") {
        return in_turn(sizes, [&](auto i, Transcript& out) {
            scheme.encapsulate(out.ciphertext, out.sent, in[i].public_key, random);
        });
    }
    if (name == "decaps") {
        return in_turn(sizes, [&](auto i, Transcript& out) {
            scheme.decapsulate(out.received, in[i].ciphertext, in[i].secret_key);
        });
    }
    if (name == "exchange") {
        return in_turn(sizes, [&](auto, Transcript& out) { out.exchange(scheme, random); });
    }
    if (name == "batch_keygen") return batch_keygen(scheme, random);

    // A prepared key is for using one key many times, so these keep to the first.
    if (name == "prepared_encaps") {
        return in_turn(sizes,
                       [&random, key = scheme.prepare_public_key(in[0].public_key)](
                           auto, Transcript& out) { key(out.ciphertext, out.sent, random); });
    }
    if (name == "prepared_decaps") {
        return in_turn(sizes, [&in, key = scheme.prepare_secret_key(in[0].secret_key)](
                                  auto, Transcript& out) { key(out.received, in[0].ciphertext); });
    }
    throw std::logic_error("no operation is called " + std::string{name});
}

}  // namespace ntru::app
