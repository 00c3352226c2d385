/* Every function of ntru.h, as a program written for 0.1.0 uses it. It runs in stored/. */
#include <ntru/ntru.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(claim) ((claim) ? (void)0 : fail(__LINE__, #claim))

static void fail(int line, const char* claim) {
    fprintf(stderr, "line %d: %s\n%s\n", line, claim, ntru_last_error());
    exit(1);
}

typedef struct {
    uint8_t data[4096];
    size_t size;
} File;

static File read_file(const char* path) {
    File file;
    FILE* in = fopen(path, "rb");
    CHECK(in != NULL);
    file.size = fread(file.data, 1, sizeof file.data, in);
    fclose(in);
    return file;
}

/* Programs that are already compiled hold these numbers. */
static void check_numbers(void) {
    CHECK(NTRU_OK == 0 && NTRU_BAD_ARGUMENT == 1 && NTRU_BAD_LENGTH == 2 && NTRU_BAD_SET == 3);
    CHECK(NTRU_BAD_SIGNATURE == 4 && NTRU_NO_MEMORY == 5 && NTRU_FAILED == 6);
    CHECK(NTRU_PUBLIC_KEY == 0 && NTRU_SECRET_KEY == 1 && NTRU_CIPHERTEXT == 2);
    CHECK(NTRU_SHARED_SECRET == 3 && NTRU_SIGNATURE == 4);
    CHECK(sizeof(ntru_status) == sizeof(int) && sizeof(ntru_part) == sizeof(int));
}

static void check_sets(void) {
    ntru_scheme* scheme;
    CHECK(ntru_scheme_load(&scheme, "params/ntru-hps.toml") == NTRU_OK);
    CHECK(strcmp(ntru_scheme_name(scheme), "my-hps") == 0);
    CHECK(strcmp(ntru_scheme_parameters(scheme), "ntru-hps n=557 q=2048 w=254") == 0);
    ntru_scheme_free(scheme);
    CHECK(ntru_scheme_new(&scheme, "newhope512cpa") == NTRU_OK);
    CHECK(strstr(ntru_scheme_labels(scheme), "cpa-only: ") != NULL);
    ntru_scheme_free(scheme);
    CHECK(ntru_scheme_new(&scheme, "ntru-hps n=512 q=2048") == NTRU_BAD_SET && scheme == NULL);
    CHECK(strlen(ntru_last_error()) > 0 && strlen(ntru_version()) > 0);
}

static void check_kem(void) {
    const File key = read_file("kem/sntrup761.sk.raw"), sent = read_file("kem/sntrup761.ct.raw");
    const File secret = read_file("kem/sntrup761.ss.raw");
    uint8_t pk[1158], sk[1763], ct[1039], ours[32], theirs[32];
    ntru_scheme* kem;
    CHECK(ntru_scheme_new(&kem, "sntrup761") == NTRU_OK);
    CHECK(ntru_size(kem, NTRU_CIPHERTEXT) == sizeof ct && ntru_size(kem, NTRU_SIGNATURE) == 0);
    CHECK(ntru_decapsulate(kem, ours, 32, key.data, key.size, sent.data, sent.size) == NTRU_OK);
    CHECK(memcmp(ours, secret.data, 32) == 0);

    CHECK(ntru_generate_keys(kem, pk, sizeof pk, sk, sizeof sk) == NTRU_OK);
    CHECK(ntru_encapsulate(kem, ct, sizeof ct, theirs, 32, pk, sizeof pk) == NTRU_OK);
    CHECK(ntru_decapsulate(kem, ours, 32, sk, sizeof sk, ct, sizeof ct) == NTRU_OK);
    CHECK(memcmp(ours, theirs, 32) == 0);
    CHECK(ntru_encapsulate(kem, ct, sizeof ct, theirs, 32, pk, 5) == NTRU_BAD_LENGTH);
    CHECK(ntru_encapsulate(NULL, ct, sizeof ct, theirs, 32, pk, sizeof pk) == NTRU_BAD_ARGUMENT);
    ntru_wipe(ours, sizeof ours);
    CHECK(ours[0] == 0 && memcmp(ours, ours + 1, 31) == 0);
    ntru_scheme_free(kem);
}

static void check_signatures(void) {
    const File pk = read_file("sign/falcon512.pk.raw"), sk = read_file("sign/falcon512.sk.raw");
    const File text = read_file("message.txt");
    File sig = read_file("sign/falcon512.sig.raw");
    ntru_scheme* falcon;
    CHECK(ntru_scheme_new(&falcon, "falcon512") == NTRU_OK);
    CHECK(ntru_verify(falcon, pk.data, pk.size, text.data, text.size, sig.data, sig.size) == 0);
    sig.size = ntru_size(falcon, NTRU_SIGNATURE);
    CHECK(ntru_sign(falcon, sig.data, &sig.size, sk.data, sk.size, NULL, 0) == NTRU_OK);
    CHECK(ntru_verify(falcon, pk.data, pk.size, NULL, 0, sig.data, sig.size) == NTRU_OK);
    CHECK(ntru_verify(falcon, pk.data, pk.size, text.data, text.size, sig.data, sig.size) ==
          NTRU_BAD_SIGNATURE);
    ntru_scheme_free(falcon);
}

int main(void) {
    check_numbers();
    check_sets();
    check_kem();
    check_signatures();
    return 0;
}
