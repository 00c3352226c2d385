#include "reference/digest_signing.hpp"

#include "reference/sampler.hpp"

namespace ntru::reference {
namespace {

/// Hashes the pieces, and leaves the rest to `finish`.
template <typename Result>
class OnDigest final : public SignatureScheme::Operation<Result> {
public:
    OnDigest(RunningHash::Kind hash, std::function<Result(ByteView)> finish)
        : hash_(hash), finish_(std::move(finish)) {}

    void update(ByteView piece) override { hash_.update(piece); }

    Result finish() override {
        Bytes digest(hash_.size());
        hash_.finish(digest);
        return finish_(digest);
    }

private:
    RunningHash hash_;
    std::function<Result(ByteView)> finish_;
};

}  // namespace

std::shared_ptr<const SignatureScheme::SigningKey> signing_key(
    RunningHash::Kind hash, std::function<Bytes(ByteView, RandomSource&)> sign) {
    struct Key final : SignatureScheme::SigningKey {
        RunningHash::Kind hash{};
        std::function<Bytes(ByteView, RandomSource&)> sign;

        std::unique_ptr<SignatureScheme::Signing> start(SignatureForm /*form*/,
                                                        RandomSource& random) const override {
            return std::make_unique<OnDigest<Bytes>>(
                hash, [this, seed = draw(random, 48)](ByteView digest) {
                    SeededRandom stream = stream_of({seed, digest});
                    return sign(digest, stream);
                });
        }
    };
    const auto key = std::make_shared<Key>();
    key->hash = hash;
    key->sign = std::move(sign);
    return key;
}

std::shared_ptr<const SignatureScheme::VerifyingKey> verifying_key(
    RunningHash::Kind hash, std::function<bool(ByteView, ByteView)> verify) {
    struct Key final : SignatureScheme::VerifyingKey {
        RunningHash::Kind hash{};
        std::function<bool(ByteView, ByteView)> verify;

        std::unique_ptr<SignatureScheme::Verifying> start(ByteView signature) const override {
            return std::make_unique<OnDigest<bool>>(
                hash, [this, signature](ByteView digest) { return verify(digest, signature); });
        }
    };
    const auto key = std::make_shared<Key>();
    key->hash = hash;
    key->verify = std::move(verify);
    return key;
}

}  // namespace ntru::reference
