castellan_module(core USES fmt::fmt)
