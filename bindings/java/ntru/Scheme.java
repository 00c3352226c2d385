package ntru;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;

/** A parameter set on the fast engine. It is immutable, and safe to share between threads. */
public abstract class Scheme {
    // A set's few kilobytes of tables are kept for good. So there is nothing to close, and no
    // thread can free what another is using.
    private static final Map<String, Long> handles = new HashMap<>();

    final long handle;

    Scheme(String set, boolean signs) {
        handle = handleOf(set);
        if (signs != (Native.size(handle, Native.SIGNATURE) > 0)) {
            throw new NtruException(
                    name() + (signs ? " cannot sign\n  use a Kem" : " only signs\n  use a Signer"));
        }
        for (String label : labels()) {
            Logger.getLogger("ntru").warning(name() + " is labelled " + label);
        }
    }

    private static synchronized long handleOf(String set) {
        if (set.indexOf('\0') >= 0) throw new NtruException("the set's text holds a zero byte");
        if (!handles.containsKey(set)) {
            long[] created = new long[1];
            Native.check(Native.create(created, (set + '\0').getBytes(Native.UTF_8)));
            handles.put(set, created[0]);
        }
        return handles.get(set);
    }

    public final String name() {
        return new String(Native.name(handle), Native.UTF_8);
    }

    /** The one-line form, which identifies the set. */
    public final String parameters() {
        return new String(Native.parameters(handle), Native.UTF_8);
    }

    /** Reasons not to protect real data with the set. The logger "ntru" gets them too. */
    public final List<String> labels() {
        String lines = new String(Native.labels(handle), Native.UTF_8);
        return lines.isEmpty() ? Collections.<String>emptyList() : Arrays.asList(lines.split("\n"));
    }

    /**
     * Makes keys from the operating system's randomness. For a {@link Signer} this is NOT constant
     * time, and throws unless the binding was built with NTRU_JAVA_WITH_NTL.
     */
    public final KeyPair generateKeys() {
        KeyPair keys = new KeyPair(buffer(Native.PUBLIC_KEY), buffer(Native.SECRET_KEY));
        Native.check(Native.generateKeys(handle, keys.publicKey, keys.secretKey));
        return keys;
    }

    /**
     * Whether a stored secret key is well formed, and its parts match. A key of the wrong length
     * throws {@link NtruException}.
     */
    public final boolean isConsistent(byte[] secretKey) {
        boolean[] consistent = new boolean[1];
        Native.check(Native.isConsistent(handle, consistent, Native.given(secretKey, "secretKey")));
        return consistent[0];
    }

    final byte[] buffer(int part) {
        return new byte[Native.size(handle, part)];
    }
}
