binding_tests(ntru-provider lib/ntru.so provider_evp provider_falcon provider_groups)
