decant_layer(PUBLIC Eigen3::Eigen TBB::tbb PRIVATE Boost::headers hwy::hwy nanoflann::nanoflann)
