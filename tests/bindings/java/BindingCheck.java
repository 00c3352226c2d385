import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import ntru.Encapsulation;
import ntru.Kem;
import ntru.KeyPair;
import ntru.NtruException;
import ntru.Scheme;
import ntru.Signer;

/** Uses the files of java_binding.py, and writes others for it to check. */
public final class BindingCheck {
    static void require(boolean holds, String claim) {
        if (!holds) throw new AssertionError(claim);
    }

    static void refused(Class<?> kind, String phrase, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException error) {
            require(kind.isInstance(error) && error.getMessage().contains(phrase), "" + error);
            return;
        }
        throw new AssertionError("nothing was thrown with: " + phrase);
    }

    static byte[] read(String name) throws Exception {
        return Files.readAllBytes(Paths.get(name));
    }

    static void checkConsistency(Scheme scheme, byte[] secretKey) {
        require(scheme.isConsistent(secretKey), "a sound key is consistent");
        secretKey[9] ^= 1;
        require(!scheme.isConsistent(secretKey), "a damaged one is not");
        refused(NtruException.class, "bytes, not 0", () -> scheme.isConsistent(new byte[0]));
    }

    static void checkKem() throws Exception {
        Kem kem = new Kem("sntrup761");
        require(kem.parameters().equals("sntrup p=761 q=4591 w=286"), "the set is named");
        require(kem.labels().isEmpty(), "it has no labels");
        require(Arrays.equals(kem.decapsulate(read("sk"), read("ct")), read("ss")), "it decapsulates");

        KeyPair keys = kem.generateKeys();
        Encapsulation sent = kem.encapsulate(keys.publicKey);
        Files.write(Paths.get("java.sk"), keys.secretKey);
        Files.write(Paths.get("java.ct"), sent.ciphertext);
        Files.write(Paths.get("java.ss"), sent.secret);

        require(new Kem("newhope512cpa").labels().get(0).startsWith("cpa-only: "), "it is labelled");
        refused(NtruException.class, "1158 bytes, not 0", () -> kem.encapsulate(new byte[0]));
        refused(NullPointerException.class, "ciphertext", () -> kem.decapsulate(keys.secretKey, null));
        refused(NtruException.class, "did you mean sntrup761", () -> new Kem("sntrup716"));
        refused(NtruException.class, "\uD83D\uDE00", () -> new Kem("\uD83D\uDE00"));
        refused(NtruException.class, "zero byte", () -> new Kem("sntrup761\0x"));
        refused(NtruException.class, "use a Kem", () -> new Signer("sntrup761"));
    }

    static void checkSigner() throws Exception {
        Signer signer = new Signer("falcon512");
        byte[] key = read("falcon.pk"), message = read("ct");
        require(signer.verify(key, message, read("signature")), "it accepts a signature");
        require(!signer.verify(key, new byte[0], read("signature")), "but not for another message");
        require(!signer.verify(key, message, new byte[0]), "nor an empty one");
        Files.write(Paths.get("java.signature"), signer.sign(read("falcon.sk"), message));
        refused(NtruException.class, "NTL", signer::generateKeys);
    }

    public static void main(String[] arguments) throws Exception {
        checkKem();
        checkSigner();
        checkConsistency(new Kem("sntrup761"), read("sk"));
        checkConsistency(new Signer("falcon512"), read("falcon.sk"));
    }
}
