binding_tests(ntru-c lib/libntru-c.so c_api)
