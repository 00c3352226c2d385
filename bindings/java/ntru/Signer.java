package ntru;

import java.util.Arrays;

/** Signatures: Falcon as in round 3, not FN-DSA. A malformed key throws {@link NtruException}. */
public final class Signer extends Scheme {
    /** From a built-in name, "falcon512", or the one-line form. */
    public Signer(String set) {
        super(set, true);
    }

    /** The signature is in the compressed form. */
    public byte[] sign(byte[] secretKey, byte[] message) {
        byte[] signature = buffer(Native.SIGNATURE);
        int[] size = new int[1];
        Native.check(
                Native.sign(
                        handle,
                        signature,
                        size,
                        Native.given(secretKey, "secretKey"),
                        Native.given(message, "message")));
        return Arrays.copyOf(signature, size[0]);
    }

    /** False for a wrong or malformed signature. It may be compressed or padded. */
    public boolean verify(byte[] publicKey, byte[] message, byte[] signature) {
        int status =
                Native.verify(
                        handle,
                        Native.given(publicKey, "publicKey"),
                        Native.given(message, "message"),
                        Native.given(signature, "signature"));
        if (status == Native.BAD_SIGNATURE) return false;
        Native.check(status);
        return true;
    }
}
