ntru_family(rlwe_exchange
  NTL reconciliation.cpp reference.cpp
  RULES_LAYERS newhope_rules)
