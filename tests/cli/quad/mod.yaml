id: quad
