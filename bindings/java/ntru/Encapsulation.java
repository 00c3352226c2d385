package ntru;

/** A ciphertext to send, and the secret that it carries. Zero the secret after use. */
public final class Encapsulation {
    public final byte[] ciphertext;
    public final byte[] secret;

    Encapsulation(byte[] ciphertext, byte[] secret) {
        this.ciphertext = ciphertext;
        this.secret = secret;
    }
}
