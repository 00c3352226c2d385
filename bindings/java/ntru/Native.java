package ntru;

import java.nio.charset.Charset;

/** The functions and numbers of ntru.h. No array may be null. */
final class Native {
    static final int OK = 0, BAD_SIGNATURE = 4, NO_MEMORY = 5;
    static final int PUBLIC_KEY = 0, SECRET_KEY = 1, CIPHERTEXT = 2, SHARED_SECRET = 3;
    static final int SIGNATURE = 4;
    static final Charset UTF_8 = Charset.forName("UTF-8");

    static {
        System.loadLibrary("ntru-jni");
    }

    private Native() {}

    static void check(int status) {
        if (status == NO_MEMORY) throw new OutOfMemoryError("in the native library of ntru");
        if (status != OK) throw new NtruException(new String(lastError(), UTF_8));
    }

    static byte[] given(byte[] array, String name) {
        if (array == null) throw new NullPointerException(name);
        return array;
    }

    private static native byte[] lastError();

    static native int create(long[] handle, byte[] terminatedText);

    static native byte[] name(long scheme);

    static native byte[] parameters(long scheme);

    static native byte[] labels(long scheme);

    static native int size(long scheme, int part);

    static native int generateKeys(long scheme, byte[] publicKey, byte[] secretKey);

    static native int isConsistent(long scheme, boolean[] consistent, byte[] secretKey);

    static native int encapsulate(long scheme, byte[] ciphertext, byte[] secret, byte[] publicKey);

    static native int decapsulate(long scheme, byte[] secret, byte[] secretKey, byte[] ciphertext);

    static native int sign(
            long scheme, byte[] signature, int[] signatureSize, byte[] secretKey, byte[] message);

    static native int verify(long scheme, byte[] publicKey, byte[] message, byte[] signature);
}
