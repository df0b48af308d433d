// Apart from its bench, so that the model is optimised and the tests need not be.
#include "Vfaulty_board__all.cpp"
