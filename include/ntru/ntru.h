/* The C API: key encapsulation and signatures on the fast engine. It is C99. Link with ntru::c,
 * or `pkg-config ntru-c`. The library is unaudited.
 *
 * Keys, ciphertexts, secrets and signatures are their standard bytes, in buffers that you own.
 * Outputs come first. Each buffer is followed by its length: an input's must be exact, and an
 * output's at least `ntru_size`. A call that fails writes no output. Randomness comes from the
 * operating system. Every function is safe to call from several threads, also on one scheme. */
#ifndef NTRU_NTRU_H
#define NTRU_NTRU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define NTRU_MUST_CHECK __attribute__((warn_unused_result))
#else
#define NTRU_MUST_CHECK
#endif

/* Only NTRU_OK is success. Later versions may add other failures. */
typedef int ntru_status;
enum {
    NTRU_OK = 0,
    NTRU_BAD_ARGUMENT = 1,  /* A null pointer, or a call that the scheme does not have. */
    NTRU_BAD_LENGTH = 2,    /* An input of the wrong length, or an output that is too short. */
    NTRU_BAD_SET = 3,       /* The set is unknown, breaks a rule, or is not on the fast engine. */
    NTRU_BAD_SIGNATURE = 4, /* The signature is wrong or malformed. */
    NTRU_NO_MEMORY = 5,
    NTRU_FAILED = 6 /* Anything else, such as a malformed key or a system without randomness. */
};

/* Why this thread's latest failed call failed, with the cure, in UTF-8. Never null. It is valid
 * until this thread's next failure. */
const char* ntru_last_error(void);

/* Of the library that is running, such as "0.1.0". */
const char* ntru_version(void);

/* A parameter set, ready to run: either a KEM or a signature scheme. Immutable. */
typedef struct ntru_scheme ntru_scheme;

/* From a built-in name, "sntrup761", or the one-line form, "ntru-hps n=557 q=2048". It opens no
 * file. On failure `*scheme` is null. */
NTRU_MUST_CHECK ntru_status ntru_scheme_new(ntru_scheme** scheme, const char* set);

/* The same from a parameter file. */
NTRU_MUST_CHECK ntru_status ntru_scheme_load(ntru_scheme** scheme, const char* path);

/* Null is allowed. */
void ntru_scheme_free(ntru_scheme* scheme);

/* These strings live as long as the scheme, and are empty for a null one. */

const char* ntru_scheme_name(const ntru_scheme* scheme);

/* The one-line form, which identifies the set. */
const char* ntru_scheme_parameters(const ntru_scheme* scheme);

/* Reasons not to protect real data with the set, a line each: "toy: its estimated security is
 * ...\n". Empty if there are none. Show them to your users. */
const char* ntru_scheme_labels(const ntru_scheme* scheme);

typedef int ntru_part;
enum {
    NTRU_PUBLIC_KEY = 0,
    NTRU_SECRET_KEY = 1,
    NTRU_CIPHERTEXT = 2,
    NTRU_SHARED_SECRET = 3,
    NTRU_SIGNATURE = 4 /* The longest that there can be. */
};

/* In bytes. 0 for a part that the scheme does not have, so a KEM's NTRU_SIGNATURE is 0. */
size_t ntru_size(const ntru_scheme* scheme, ntru_part part);

/* For a signature scheme this is NOT constant time, and fails in a build without NTL. */
NTRU_MUST_CHECK ntru_status ntru_generate_keys(const ntru_scheme* scheme, uint8_t* public_key,
                                               size_t public_key_size, uint8_t* secret_key,
                                               size_t secret_key_size);

/* Checks a stored secret key, of a KEM or a signature scheme, for damage. `*consistent` becomes 1
 * if the key is well formed and its parts match, and otherwise 0. The status is NTRU_OK for both.
 */
NTRU_MUST_CHECK ntru_status ntru_is_consistent(const ntru_scheme* scheme, int* consistent,
                                               const uint8_t* secret_key, size_t secret_key_size);

NTRU_MUST_CHECK ntru_status ntru_encapsulate(const ntru_scheme* scheme, uint8_t* ciphertext,
                                             size_t ciphertext_size, uint8_t* secret,
                                             size_t secret_size, const uint8_t* public_key,
                                             size_t public_key_size);

/* A wrong ciphertext of the right length is no failure: it gives a secret that nobody else has. */
NTRU_MUST_CHECK ntru_status ntru_decapsulate(const ntru_scheme* scheme, uint8_t* secret,
                                             size_t secret_size, const uint8_t* secret_key,
                                             size_t secret_key_size, const uint8_t* ciphertext,
                                             size_t ciphertext_size);

/* `*signature_size` is the buffer's length before, and the signature's after. Falcon's is in the
 * compressed form. An empty message may be null. */
NTRU_MUST_CHECK ntru_status ntru_sign(const ntru_scheme* scheme, uint8_t* signature,
                                      size_t* signature_size, const uint8_t* secret_key,
                                      size_t secret_key_size, const uint8_t* message,
                                      size_t message_size);

/* NTRU_OK, which is 0, if the signature is right. Falcon's may be compressed or padded. */
NTRU_MUST_CHECK ntru_status ntru_verify(const ntru_scheme* scheme, const uint8_t* public_key,
                                        size_t public_key_size, const uint8_t* message,
                                        size_t message_size, const uint8_t* signature,
                                        size_t signature_size);

/* Zeroes a secret in a way that the optimiser cannot remove. The library wipes its own copies. */
void ntru_wipe(void* data, size_t size);

#ifdef __cplusplus
}
#endif

#endif
