package ntru;

/** Bad input, or a resource that failed. The message gives the cure. */
public final class NtruException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NtruException(String message) {
        super(message);
    }
}
