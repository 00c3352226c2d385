// The KEM gives a key, and the file follows in chunks, as in Hoang, Reyhanitabar, Rogaway and
// Vizár's STREAM.
#include "ntru/encryption.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "ntru/text.hpp"
#include "params/set_data.hpp"
#include "symmetric/aead.hpp"
#include "symmetric/hash.hpp"

namespace ntru {
namespace {

constexpr std::string_view magic = "ntru-enc";
constexpr std::uint8_t version = 1;
constexpr std::size_t chunk_size = 64 << 10;
constexpr std::size_t box_size = chunk_size + Aead::tag_size;

/// For any label that does more than warn, or only for the one named.
void refuse_labelled(const ParameterSet& set, std::string_view only = {}) {
    for (const Label& label : set.labels()) {
        if (label.only_warns() || (!only.empty() && label.name != only)) continue;
        throw Error(
            fmt::format("{} cannot protect a file, since it is labelled {}: {}\n"
                        "  make a key pair of a set without labels, such as sntrup761",
                        set.name(), label.name, label.reason));
    }
}

Bytes header_of(const Ciphertext& ciphertext) {
    const std::string& line = ciphertext.set().to_string();
    if (line.size() > 0xFFFF) {
        throw Error("the scheme's identity is too long for a file\n  keep it under 64 KiB");
    }
    Bytes header(magic.begin(), magic.end());
    header.push_back(version);
    header.push_back(static_cast<std::uint8_t>(line.size() >> 8));
    header.push_back(static_cast<std::uint8_t>(line.size()));
    header.insert(header.end(), line.begin(), line.end());
    header.insert(header.end(), ciphertext.bytes().begin(), ciphertext.bytes().end());
    return header;
}

Aead cipher_for(const Ciphertext& ciphertext, const SharedSecret& secret) {
    SecretBytes key(Aead::key_size);
    shake256(key, {header_of(ciphertext), secret.bytes()});
    return Aead{key};
}

Aead::Nonce nonce_of(std::uint64_t index, bool last) {
    Aead::Nonce nonce{};
    for (std::size_t i = 0; i < 8; ++i) nonce[10 - i] = static_cast<std::uint8_t>(index >> (8 * i));
    nonce.back() = last ? 1 : 0;
    return nonce;
}

[[noreturn]] void refuse(const InputFile& file, std::string_view problem) {
    throw DecryptionError(fmt::format("{}: {}", file.name(), problem));
}

// The header's set is compared with the key's and never parsed, so a file cannot choose the work.
Ciphertext read_header(const InputFile& file, const ParameterSet& set) {
    Bytes start(magic.size());
    start.resize(file.fill(start));
    if (byte_order_mark(start) != ByteOrderMark::none) {
        refuse(file,
               "it was saved as Unicode text, so it is no encrypted file\n"
               "  PowerShell's > and text editors destroy raw bytes: encrypt it again, with -o");
    }
    if (as_text(start) != magic) {
        refuse(file, "it is not an encrypted file\n  give a file that `ntru-kem encrypt` wrote");
    }
    const auto next = [&file](std::size_t size) {
        Bytes bytes(size);
        if (file.fill(bytes) != size) {
            refuse(file, "it ends within its header\n  get a fresh copy of the whole file");
        }
        return bytes;
    };
    if (const int found = next(1)[0]; found != version) {
        refuse(file, fmt::format("it has format version {}, not {}\n"
                                 "  use a newer ntru, or get a fresh copy if it is damaged",
                                 found, version));
    }
    const Bytes length = next(2);
    const Bytes line = next(std::size_t{length[0]} << 8 | length[1]);
    if (as_text(line) != set.to_string()) {
        refuse(file, fmt::format("it was encrypted to a key of \"{}\", not of {}\n"
                                 "  use its recipient's key, or get a fresh copy if it is damaged",
                                 excerpt(as_text(line)), mention(set)));
    }
    return {set, next(set.sizes().ciphertext)};
}

}  // namespace

void encrypt_file(const Kem& kem, const PublicKey& key, const std::string& input,
                  const std::string& output, Overwrite overwrite) {
    refuse_labelled(kem.set());
    if (const auto flaw = kem.why_unsound(key)) throw Error("the public key is unfit: " + *flaw);
    check_outputs({output}, {input}, overwrite);
    const InputFile file{input, "a file"};
    const Encapsulation sent = kem.encapsulate(key);
    Aead cipher = cipher_for(sent.ciphertext, sent.secret);

    write_in_pieces(output, false, overwrite, [&](const Sink& write) {
        SecretBytes buffer(box_size);
        bool last = false;
        for (std::uint64_t index = 0; !last; ++index) {
            const std::size_t size = file.fill({buffer.data(), chunk_size});
            last = size < chunk_size;
            const MutableByteView box{buffer.data(), size + Aead::tag_size};
            cipher.seal(box, nonce_of(index, last));
            // Only now, so that an input that cannot be read puts nothing into a pipe.
            if (index == 0) write(header_of(sent.ciphertext));
            write(box);
        }
    });
}

void decrypt_file(const Kem& kem, const SecretKey& key, const std::string& input,
                  const std::string& output, Overwrite overwrite) {
    // Other labels rest on estimates, and a later estimate must not lock anybody out of a file.
    refuse_labelled(kem.set(), "cpa-only");
    check_outputs({output}, {input}, overwrite);
    const InputFile file{input, "an encrypted file"};
    const Ciphertext ciphertext = read_header(file, kem.set());
    Aead cipher = cipher_for(ciphertext, kem.decapsulate(key, ciphertext));

    write_in_pieces(output, true, overwrite, [&](const Sink& write) {
        SecretBytes buffer(box_size);
        bool last = false;
        for (std::uint64_t index = 0; !last; ++index) {
            const MutableByteView box{buffer.data(), file.fill(buffer)};
            last = box.size() < box_size;
            if (!cipher.open(box, nonce_of(index, last))) {
                refuse(file,
                       index == 0
                           ? "it was encrypted to another key, or is truncated or altered\n"
                             "  use its recipient's key, or get a fresh copy of the file"
                           : fmt::format("it is truncated or altered after {} KiB of content\n"
                                         "  get a fresh copy of the whole file",
                                         index * (chunk_size >> 10)));
            }
            write(box.first(box.size() - Aead::tag_size));
        }
    });
}

}  // namespace ntru
