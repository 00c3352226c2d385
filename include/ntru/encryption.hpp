// Files of any size, encrypted to a public key in constant memory. docs/encryption.md has the
// format. "-" is standard input or output. Encryption refuses a set that has any label
// but "overstretched", and a public key that is plainly unsound. Decryption refuses a CPA-only set.
#pragma once

#include <string>

#include "ntru/error.hpp"
#include "ntru/kem.hpp"
#include "ntru/output.hpp"

namespace ntru {

/// The input is not, whole and unaltered, a file that was encrypted to this key.
class DecryptionError : public Error {
public:
    using Error::Error;
};

/// The output file appears whole, or not at all.
void encrypt_file(const Kem& kem, const PublicKey& key, const std::string& input,
                  const std::string& output, Overwrite overwrite = Overwrite::no);

/// The output file, which only its owner can read, appears once all of the input has proved sound.
/// A pipe gets each piece as soon as that piece has, so its reader must wait for the verdict.
void decrypt_file(const Kem& kem, const SecretKey& key, const std::string& input,
                  const std::string& output, Overwrite overwrite = Overwrite::no);

}  // namespace ntru
