import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import ntru.Encapsulation;
import ntru.Kem;
import ntru.KeyPair;
import ntru.NtruException;
import ntru.Scheme;
import ntru.Signer;

/** The whole Java binding, as a program written for 0.1.0 uses it. It runs in stored/. */
public class JavaProgram {
    static byte[] read(String path) throws Exception {
        return Files.readAllBytes(Paths.get(path));
    }

    static void check(boolean claim) {
        if (!claim) throw new AssertionError();
    }

    public static void main(String[] arguments) throws Exception {
        Kem kem = new Kem("sntrup761");
        byte[] secret = kem.decapsulate(read("kem/sntrup761.sk.raw"), read("kem/sntrup761.ct.raw"));
        check(Arrays.equals(secret, read("kem/sntrup761.ss.raw")));
        KeyPair keys = kem.generateKeys();
        Encapsulation sent = kem.encapsulate(keys.publicKey);
        check(Arrays.equals(kem.decapsulate(keys.secretKey, sent.ciphertext), sent.secret));
        check(kem.name().equals("sntrup761"));

        Scheme own = new Kem("ntru-hps n=101 q=512");
        check(own.parameters().equals("ntru-hps n=101 q=512 w=62"));
        List<String> labels = own.labels();
        check(labels.stream().anyMatch(label -> label.startsWith("toy: ")));

        Signer signer = new Signer("falcon512");
        byte[] publicKey = read("sign/falcon512.pk.raw"), message = read("message.txt");
        check(signer.verify(publicKey, message, read("sign/falcon512.sig.raw")));
        byte[] signature = signer.sign(read("sign/falcon512.sk.raw"), secret);
        check(signer.verify(publicKey, secret, signature));
        check(!signer.verify(publicKey, message, signature));

        try {
            kem.encapsulate(message);
            check(false);
        } catch (NtruException refusal) {
            RuntimeException unchecked = refusal;
            check(!unchecked.getMessage().isEmpty());
        }
    }
}
