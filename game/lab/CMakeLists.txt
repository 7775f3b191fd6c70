castellan_module(lab USES platform view)
