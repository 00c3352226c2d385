ntru_python_test(family_names)
ntru_python_test(layers)
