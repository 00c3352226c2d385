binding_tests(ntru-jni lib/ntru.jar java_binding)
