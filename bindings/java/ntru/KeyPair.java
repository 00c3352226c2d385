package ntru;

/** Two keys in their standard bytes. The arrays are yours: zero the secret one after use. */
public final class KeyPair {
    public final byte[] publicKey;
    public final byte[] secretKey;

    KeyPair(byte[] publicKey, byte[] secretKey) {
        this.publicKey = publicKey;
        this.secretKey = secretKey;
    }
}
