package ntru;

/** Key encapsulation. An array of the wrong length throws {@link NtruException}. */
public final class Kem extends Scheme {
    /** From a built-in name, "sntrup761", or the one-line form, "ntru-hps n=557 q=2048". */
    public Kem(String set) {
        super(set, false);
    }

    public Encapsulation encapsulate(byte[] publicKey) {
        byte[] ciphertext = buffer(Native.CIPHERTEXT);
        byte[] secret = buffer(Native.SHARED_SECRET);
        Native.check(
                Native.encapsulate(handle, ciphertext, secret, Native.given(publicKey, "publicKey")));
        return new Encapsulation(ciphertext, secret);
    }

    /** A wrong ciphertext of the right length gives a secret that nobody else has. */
    public byte[] decapsulate(byte[] secretKey, byte[] ciphertext) {
        byte[] secret = buffer(Native.SHARED_SECRET);
        Native.check(
                Native.decapsulate(
                        handle,
                        secret,
                        Native.given(secretKey, "secretKey"),
                        Native.given(ciphertext, "ciphertext")));
        return secret;
    }
}
