//! What guides the solver through Newton.
