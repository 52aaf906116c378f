"""The benchmark of BIKE and QC-MDPC."""
