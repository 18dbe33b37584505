#!/bin/sh
exec helm milvus render
