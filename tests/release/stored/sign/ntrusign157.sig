-----BEGIN NTRU SIGNATURE-----
Parameters: ntrusign n=157 q=256 d=29 perturbations=1 beta=380 bound=200 key_bound=80 hash=sha256 points=uniform

Av/2+gEH/AIE+fv/BAEEAPj//v0B+AAIAvkGBv4ABfsAAfsD/QEC+gMBBgECCPsF
BgH5AgP8/AP1/gb/AgL//AYCAgEE/AX9/f/8/PwD/fwF/fsL/QX+AwMCAfz6AP4B
/gX8+v3/BAQAB/3/BPsDBP/4AgEE+v7/Bvv8/AL/BP4D/gkD+PsKAf0A/P0B9///
AgX/+AIGAwEDC/8JBQAAAAE=
-----END NTRU SIGNATURE-----
