"""The study of the QC-MDPC decoders."""
