// ntru.Native, on the C API. The Java side makes the outputs, and lets no null array through.
#include <jni.h>

#include <cstring>
#include <exception>

#include "ntru/bytes.hpp"
#include "ntru/ntru.h"

namespace {

/// A copy that is wiped, which one made by the JVM would not be.
class Array {
public:
    Array(JNIEnv* java, jbyteArray array)
        : java_(java), array_(array), bytes_(java->GetArrayLength(array)) {
        java->GetByteArrayRegion(array, 0, static_cast<jsize>(size()), as_java());
    }

    std::uint8_t* data() { return bytes_.data(); }
    std::size_t size() const { return bytes_.size(); }
    void write_back() {
        java_->SetByteArrayRegion(array_, 0, static_cast<jsize>(size()), as_java());
    }

private:
    jbyte* as_java() { return reinterpret_cast<jbyte*>(data()); }

    JNIEnv* java_;
    jbyteArray array_;
    ntru::SecretBytes bytes_;
};

const ntru_scheme* scheme_at(jlong handle) {
    return reinterpret_cast<const ntru_scheme*>(handle);  // NOLINT(performance-no-int-to-ptr)
}

// Text crosses as bytes, since JNI's strings are not in UTF-8.
jbyteArray java_bytes(JNIEnv* java, const char* text) {
    const auto size = static_cast<jsize>(std::strlen(text));
    jbyteArray array = java->NewByteArray(size);
    if (array != nullptr)
        java->SetByteArrayRegion(array, 0, size, reinterpret_cast<const jbyte*>(text));
    return array;
}

template <typename Work>
jint without_exceptions(Work work) noexcept {
    try {
        return work();
    } catch (const std::exception&) {  // Only copying an array can throw.
        return NTRU_NO_MEMORY;
    }
}

}  // namespace

extern "C" {

JNIEXPORT jbyteArray JNICALL Java_ntru_Native_lastError(JNIEnv* java, jclass) {
    return java_bytes(java, ntru_last_error());
}

JNIEXPORT jint JNICALL Java_ntru_Native_create(JNIEnv* java, jclass, jlongArray handle,
                                               jbyteArray terminated_text) {
    return without_exceptions([&] {
        Array text{java, terminated_text};
        ntru_scheme* scheme = nullptr;
        const ntru_status status = ntru_scheme_new(&scheme, reinterpret_cast<char*>(text.data()));
        const auto address = reinterpret_cast<jlong>(scheme);
        java->SetLongArrayRegion(handle, 0, 1, &address);
        return status;
    });
}

JNIEXPORT jbyteArray JNICALL Java_ntru_Native_name(JNIEnv* java, jclass, jlong scheme) {
    return java_bytes(java, ntru_scheme_name(scheme_at(scheme)));
}

JNIEXPORT jbyteArray JNICALL Java_ntru_Native_parameters(JNIEnv* java, jclass, jlong scheme) {
    return java_bytes(java, ntru_scheme_parameters(scheme_at(scheme)));
}

JNIEXPORT jbyteArray JNICALL Java_ntru_Native_labels(JNIEnv* java, jclass, jlong scheme) {
    return java_bytes(java, ntru_scheme_labels(scheme_at(scheme)));
}

JNIEXPORT jint JNICALL Java_ntru_Native_size(JNIEnv*, jclass, jlong scheme, jint part) {
    return static_cast<jint>(ntru_size(scheme_at(scheme), part));
}

JNIEXPORT jint JNICALL Java_ntru_Native_generateKeys(JNIEnv* java, jclass, jlong scheme,
                                                     jbyteArray public_key, jbyteArray secret_key) {
    return without_exceptions([&] {
        Array pk{java, public_key}, sk{java, secret_key};
        const ntru_status status =
            ntru_generate_keys(scheme_at(scheme), pk.data(), pk.size(), sk.data(), sk.size());
        pk.write_back();
        sk.write_back();
        return status;
    });
}

JNIEXPORT jint JNICALL Java_ntru_Native_isConsistent(JNIEnv* java, jclass, jlong scheme,
                                                     jbooleanArray consistent,
                                                     jbyteArray secret_key) {
    return without_exceptions([&] {
        Array sk{java, secret_key};
        int answer = 0;
        const ntru_status status =
            ntru_is_consistent(scheme_at(scheme), &answer, sk.data(), sk.size());
        const auto written = static_cast<jboolean>(answer);
        java->SetBooleanArrayRegion(consistent, 0, 1, &written);
        return status;
    });
}

JNIEXPORT jint JNICALL Java_ntru_Native_encapsulate(JNIEnv* java, jclass, jlong scheme,
                                                    jbyteArray ciphertext, jbyteArray secret,
                                                    jbyteArray public_key) {
    return without_exceptions([&] {
        Array ct{java, ciphertext}, ss{java, secret}, pk{java, public_key};
        const ntru_status status = ntru_encapsulate(scheme_at(scheme), ct.data(), ct.size(),
                                                    ss.data(), ss.size(), pk.data(), pk.size());
        ct.write_back();
        ss.write_back();
        return status;
    });
}

JNIEXPORT jint JNICALL Java_ntru_Native_decapsulate(JNIEnv* java, jclass, jlong scheme,
                                                    jbyteArray secret, jbyteArray secret_key,
                                                    jbyteArray ciphertext) {
    return without_exceptions([&] {
        Array ss{java, secret}, sk{java, secret_key}, ct{java, ciphertext};
        const ntru_status status = ntru_decapsulate(scheme_at(scheme), ss.data(), ss.size(),
                                                    sk.data(), sk.size(), ct.data(), ct.size());
        ss.write_back();
        return status;
    });
}

JNIEXPORT jint JNICALL Java_ntru_Native_sign(JNIEnv* java, jclass, jlong scheme,
                                             jbyteArray signature, jintArray signature_size,
                                             jbyteArray secret_key, jbyteArray message) {
    return without_exceptions([&] {
        Array out{java, signature}, sk{java, secret_key}, text{java, message};
        std::size_t size = out.size();
        const ntru_status status = ntru_sign(scheme_at(scheme), out.data(), &size, sk.data(),
                                             sk.size(), text.data(), text.size());
        out.write_back();
        const auto written = static_cast<jint>(size);
        java->SetIntArrayRegion(signature_size, 0, 1, &written);
        return status;
    });
}

JNIEXPORT jint JNICALL Java_ntru_Native_verify(JNIEnv* java, jclass, jlong scheme,
                                               jbyteArray public_key, jbyteArray message,
                                               jbyteArray signature) {
    return without_exceptions([&] {
        Array pk{java, public_key}, text{java, message}, claimed{java, signature};
        return ntru_verify(scheme_at(scheme), pk.data(), pk.size(), text.data(), text.size(),
                           claimed.data(), claimed.size());
    });
}

}  // extern "C"
